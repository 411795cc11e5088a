# yaml-language-server: $schema=world.schema.json
#
# The classic hunt in French: a seed gives the same map as in `default`. To translate the game into
# another language, start from this file. docs/text.md explains {to_direction} and {moves|one|more}.

name: Chasse au trésor
intro: Trouvez les ruines cachées avant d'être à bout de forces.

map:
  width: 10
  height: 10

player:
  energy: 5

lands:
  désert:
    type: desert
    description: un désert aride et brûlant
    outcome: Vous marchez dans le désert, sous un soleil de plomb
    energy: -2
    weight: 1
    symbol: "."
    icon: 🌵
    color: yellow

  forêt:
    type: forest
    description: une épaisse forêt tropicale
    outcome: Vous vous frayez un chemin dans la forêt
    energy: -1
    weight: 1
    symbol: T
    icon: 🌴
    color: green

  verger:
    type: orchard
    description: un verger plein de pommes
    outcome: Vous croquez une pomme dans le verger
    energy: +2
    weight: 1
    symbol: o
    icon: 🍎
    color: red

  lac:
    type: lake
    description: un lac où étancher votre soif
    outcome: Vous vous désaltérez
    energy: +1
    weight: 1
    symbol: "~"
    icon: 💧
    color: cyan

  ruines:
    type: ruins
    description: des ruines antiques envahies par les lianes
    outcome: Sous une arche effondrée, votre main se referme sur de l'or froid
    count: 1
    min_distance: 3
    symbol: X
    icon: 💎
    color: magenta

text:
  north: nord
  south: sud
  west: ouest
  east: est
  look: regarder
  map: carte
  hint: indice
  undo: annuler
  redo: refaire
  help: aide
  quit: quitter
  go: aller
  ask: demander
  north_west: nord-ouest
  north_east: nord-est
  south_west: sud-ouest
  south_east: sud-est
  flag: "drapeau"
  safe: "sûr"
  either: "{first} ou {second}"
  both: "{first} et {second}"
  count: "Cases {area} qui sont {lands} : {count}."
  about_disguise: "{land} : peut cacher {lands}."
  about_signpost: "{land} : indique la direction du trésor."
  about_milestone: "{land} : dit à combien de pas est le trésor, sans compter les obstacles."
  about_warning: "À côté de {land}, vous êtes averti : {warning}"
  about_counter: "{land} : dit combien de cases {area} sont {lands}."
  area_around: "autour {center}"
  area_beside: "à côté {center}"
  area_row: "sur la ligne {center}"
  area_column: "sur la colonne {center}"
  area_cross: "sur la ligne ou la colonne {center}"
  center_you: "d'ici"
  center_it: "de cette case"
  center_treasure: "du trésor"
  totals: "Sur cette carte : {items}"
  goal_logic: "Trouvez le trésor sans deviner. Les pas sont gratuits, et un chemin sûr existe toujours."
  choices_logic: "aller X,Y  drapeau X,Y  sûr X,Y  regarder X,Y  [h] indice"
  commands_notes: "aller 3,4     marcher à la colonne 3, ligne 4, en terrain connu\nregarder 3,4  réentendre un indice, et ses cases\ndrapeau 3,4   y noter un piège ou le trésor ; sûr 3,4 note le contraire"
  which_place: "Quelle case ? Ajoutez sa colonne et sa ligne, comme 3,4."
  no_such_place: "Ce n'est pas sur la carte."
  no_safe_way: "Vous ne connaissez pas encore de chemin sûr. Passez par les cases entre deux, ou notez-les sûres."
  note_flag: "Drapeau sur {cell}."
  note_safe: "Vous notez {cell} comme sûre."
  note_cleared: "Vous effacez la note sur {cell}."
  note_refused: "Rien ne peut être caché là."
  step_flagged: "Cette case a un drapeau. Pour y aller, redemandez."
  step_unproved: "Un piège à cet endroit finirait la partie. Si vous êtes sûr, redemandez."
  cells_open: "Encore incertaines : {places}"
  cells_flagged: "Avec un drapeau : {places}"
  cells_safe: "Sûres : {places}"
  cells_unread: "Pas encore lus : {places}"
  clue_fits_lit: "D'ici, le trésor est : {answer}. Les cases éclairées conviennent."
  legend_flag: "drapeau"
  legend_safe: "sûre"
  legend_lit: "ce que vise l'indice"
  legend_because: "indice utilisé"
  legend_found: "la case en question"
  about_costs: Sur la carte, les chiffres en exposant donnent le coût du trajet.
  about_cursor: "Les touches aller, drapeau et sûr montrent un curseur, puis agissent dessus. Échap le cache. Clic gauche : aller. Clic droit : drapeau."
  thinking: Réflexion...
  key_ending: voir la fin
  key_point: "viser"
  cell_ringed: "la case cerclée"
  cell_each_ringed: chaque case cerclée
  cell_each: chacune des cases {places}
  cell_that: "cette case"
  clue_at: "{clue} en {place}"
  clue_lettered: "{clue} {letter}"
  clue_lit: "{clue}"
  clue_warning: "avertissement"
  clue_silence: "silence"
  clue_one_treasure: "le trésor unique"
  why_wrong_note: "Votre note sur {cell} est fausse."
  why_fits: "Le trésor doit respecter {clues}."
  why_recall: "Gardez en tête {clues}."
  why_found: "Le trésor est ailleurs."
  why_last_place: "Il ne lui reste qu'une place."
  why_misfit: "Avec le trésor là, {clue} aurait dit autre chose."
  why_silence: "{clue} : aucune case voisine ne cache {lands}."
  why_warning: "{clue} annonce {lands} à côté, et une seule case reste possible."
  why_zero: "{clue} ne compte rien."
  why_full: "{clue} compte {count}, et tout est déjà trouvé."
  why_needs_all: "{clue} compte {count}, et seules autant de ses cases peuvent cacher quelque chose."
  why_needs_rest: "{clue} compte {count}. Il en manque {wanted}, et il reste juste autant de cases."
  why_filled: "{clue} en attend encore {wanted}. Pour satisfaire {others}, tout est dans leurs cases communes, et rien dans ses autres cases."
  why_treasure_fills: "{clue} en attend encore {wanted}. Toutes les places possibles du trésor sont parmi ses cases : c'est donc lui."
  why_starved: "{clue} en attend encore {wanted}. D'après {others}, leurs cases communes en ont au plus {shared} : le reste est dans ses autres cases."
  why_shared: Les cases communes sont {places}.
  why_clash: "Supposez que {cell} cache quelque chose : {clues} ne pourraient pas tous avoir raison."
  why_clash_safe: "Supposez que {cell} ne cache rien : {clues} ne pourraient pas tous avoir raison."
  why_clash_trap: Prenez {cell}, avec {clues}. Si elle cachait {lands}, ils ne pourraient pas tous avoir raison.
  so_flag: "Donc {cell} cache {lands} : drapeau."
  so_safe: "Donc {cell} est sûre."
  so_no_trap: "Donc {cell} ne cache pas {lands}."
  so_treasure: "Donc {cell} cache le trésor !"
  way_to_clue: "Le chemin est sûr jusqu'en {place}, en partant {to_direction}. Allez y lire : {clue}."
  way_to_cell: "Le chemin est sûr jusqu'en {place}, en partant {to_direction}."
  way_to_clue_ringed: "Le chemin est sûr jusqu'à la case cerclée : {clue}. Allez lire."
  way_to_cell_ringed: "Le chemin est sûr jusqu'à la case cerclée."
  hint_no_proof: "Pas d'indice : d'ici, aucun chemin ne peut être prouvé sûr."
  hint_no_proof_back: "Rien ne peut être prouvé d'ici. Coups à annuler, jusqu'avant votre premier pari : {count}."
  review_no_guess: "Aucun pas n'a été un pari."
  review_guesses: "Paris : {count}. Le premier, au coup {move}, était en {place}."
  review_instead: "Vous pouviez plutôt prouver que le chemin vers {place} était sûr."
  praise_guessed: "Paris : {count}. On peut s'en passer."
  headline_proved: "Parfait"
  headline_found: "Trésor trouvé"
  headline_missed: "Trésor perdu"
  share_logic: "Treasure {seed} : {result} | {strip} | indices {hints} | annulations {undos}"
  to_north: au nord
  to_south: au sud
  to_west: à l'ouest
  to_east: à l'est
  to_north_west: au nord-ouest
  to_north_east: au nord-est
  to_south_west: au sud-ouest
  to_south_east: au sud-est

  title: "{name} (d'après {source}, graine {seed})"
  title_built_in: "{name} (monde intégré {source}, graine {seed})"
  see_heading: "Vous voyez :"
  see_item: "{land} {to_direction},"
  see_last: "{land} {to_direction}."
  edge: le bord du monde
  step_blocked: bloqué
  step_fatal: "{change} fatal !"
  step_wins: trésor !
  banner: "Énergie : {energy} | Coups : {moves} | Position : {x},{y}"
  off_edge: Vous ne pouvez pas franchir le bord du monde.
  unknown_command: >
    « {input} » n'est pas une commande. Essayez nord, sud, ouest, est, regarder, carte, indice,
    annuler, aide ou quitter.
  goal: >
    Trouvez le trésor avant d'être à bout de forces. Le nombre qui suit chaque direction indique ce
    que ce pas rapporte ou coûte.
  commands: |
    n, s, w, e    faire un pas (ou nord, sud, ouest, est)
    nnn, 3n       en faire plusieurs (ou n n e), jusqu'à la première nouveauté
    l, regarder   résumer la situation ; regarder lac indique où sont les lacs
    m, carte      dessiner ce que vous avez exploré
    h, indice     demander un bon coup
    u, annuler    revenir d'un coup ou d'un trajet en arrière
    refaire       rejouer le coup annulé
    r             recommencer cette carte
    q, quitter    quitter

  lookout: "D'ici, vous distinguez :"
  known: "Plus loin, vous connaissez :"
  known_none: Vous ne connaissez rien qui ressemble à « {input} ».
  sighting: "{land} : {places}"
  offset: "{steps} {steps|case|cases} {to_direction}"
  offset_both: "{first} et {second}"
  more: et {count} {count|autre|autres}
  signpost: Le trésor se trouve {to_bearing}.
  signpost_blank: Il n'indique rien.
  last_bearing: Depuis {place}, le trésor se trouve {to_bearing}.
  answer: "On vous répond : {answer}."
  last_answer: "En {place}, on vous a répondu : {answer}."
  milestone: Le trésor est à {steps} {steps|case|cases} d'ici.
  last_distance: Le trésor est à {steps} {steps|case|cases} de {place}.
  whereabouts: >
    Il reste {count} endroits possibles, de {from} à {to} ; le plus proche est à {offset}.
  whereabouts_one: "Le trésor ne peut être qu'en {place} : {offset}."

  legend_you: vous
  legend_start: départ
  legend_unseen: inconnu
  legend_trail: votre trajet
  legend_shortest: le plus court
  legend_both: les deux
  legend_possible: trésor ?
  legend_crossed: exclu
  map_part: Voici la partie qui va de {from} à {to}.

  won: Le trésor est à vous ! Vous l'avez trouvé en {moves} {moves|coup|coups}.
  exhausted: Vous êtes à bout de forces, et le trésor reste caché. La partie est finie.
  trapped: "Vous voilà pris au piège : il n'y a plus d'issue. La partie est finie."
  lost_to: "{cause} La partie est finie."
  goodbye: Le trésor attendra un autre jour. Au revoir !
  game_over: Cette partie est terminée.
  whole_map: "La carte entière :"
  route: "Votre trajet : {route}"
  play_again: "Pour rejouer cette carte : {command}"

  hint_move: "Indice : allez {to_direction}, {reason}."
  hint_doomed: "Indice : d'ici, chaque pas est fatal."
  hint_unsure: Plus aucun coup n'assure la victoire.
  reason_treasure: vers le trésor
  reason_energy: pour reprendre des forces
  reason_lookout: vers un point de vue
  reason_signpost: vers quelque chose qui vous orientera
  reason_bearing: pour chercher là où mènent les indices
  reason_explore: pour explorer à peu de frais
  reason_last_resort: faute de mieux
  reason_fetch: pour aller chercher ce qu'il vous faut
  reason_risk: au hasard, car aucun chemin n'est sûr
  reason_sure: "vers {label} : quoi que vous y trouviez, la victoire reste assurée"
  reason_hope: vers {label}, le site le moins coûteux, car plus rien n'assure la victoire
  undone: Vous revenez d'un coup en arrière.
  nothing_to_redo: Il n'y a aucun coup à refaire.
  assisted_restarts: >
    Partie assistée (indices : {hints}, annulations : {undos}, reprises : {restarts}).
  nothing_to_undo: Il n'y a aucun coup à annuler.
  assisted: >
    Partie assistée : {hints} {hints|indice|indice|indices},
    {undos} {undos|annulation|annulation|annulations}.

  review_yours: "Vos coups : {moves}"
  review_shortest: "Trajet le plus court : {count}"
  review_best_found: "Meilleur trajet trouvé : {count}"
  review_no_route: "Trajet le plus court : aucun, cette carte est ingagnable"
  review_unknown: "Trajet le plus court : trop difficile à calculer"
  review_scout_won: L'éclaireur gagne en {count} {count|coup|coups}
  review_scout_lost: L'éclaireur perd en {count} {count|coup|coups}
  review_scout_stalled: L'éclaireur abandonne après {count} {count|coup|coups}
  review_last_chance: >
    Vous pouviez encore gagner jusqu'au coup {move}, où vous avez fait un pas {to_direction}.
  review_a_chance: Vous pouviez encore gagner au coup {move}, et peut-être plus tard.
  review_par: "Une victoire sûre coûte {par} d'énergie, et vous aviez {start} au départ"
  review_slip: >
    La victoire était assurée jusqu'au coup {move}, un pas {to_direction}. Il fallait aller
    {to_better}, vers {label}.
  review_lucky: >
    Vous avez eu de la chance. Le coup {move}, {to_direction}, n'assurait plus la victoire : il
    fallait aller {to_better}, vers {label}.
  review_flawless: La victoire était assurée à chaque coup.
  shortest_route: "Le plus court : {route}"

  saved: "Votre partie est enregistrée. Pour la reprendre : {command}"
  unfinished: "Vous avez une partie en cours dans {world}. Pour la reprendre : {command}"
  replay_unfinished: La partie s'arrête ici, inachevée.
  screen_title: "{name}, graine {seed}"
  key_move: bouger
  key_again: rejouer
  key_new: autre carte
  key_back: reculer
  key_forward: avancer
  key_start: au début
  key_end: à la fin
  key_next: niveau suivant
  key_menu: menu
  key_more: Appuyez sur une touche pour la suite.
  key_any: Appuyez sur une touche pour revenir.
  replay_step: Étape {step} sur {steps}
  too_small: Cette fenêtre est trop petite. Il faut {columns} sur {rows}.

  holding: "Vous portez : {items}"
  holding_nothing: rien
  item: "{item} x{amount}"
  item_change: "{item} {change}"
  step_shut: fermé
  step_deadly: mortel !
  step_risky: peut-être mortel
  step_gamble: "{change} fatal, ou trésor !"
  note_needs: il faut {items}
  note_ends: arrivée en {place}
  note_unsure: continue hors de vue
  lacking: Vous ne pouvez pas entrer sans {items}.
  carried: "Vous voilà en {x},{y} : {offset} de votre point de départ."
  carried_back: Vous voilà de retour à votre point de départ.
  jump_failed: Cela ne vous mène nulle part.
  level: Niveau {level} sur {levels}
  next_level: "Pour jouer le niveau suivant : {command}"
  ask_next_level: Appuyez sur Entrée pour le niveau suivant, ou sur q pour arrêter.

  sites: "Aller à un site (creuser pour rien coûte {dig} de plus) : {targets}"
  sites_crossed: "Sites exclus : {targets}"
  clues: "Lire un repère : {targets}"
  target: "{label} ({cost})"
  target_place: "{label} : {land} en {place}, {offset}"
  no_target: « {input} » ne désigne ni un site ni un repère.
  which_target: Lequel ? Tapez son étiquette.
  ask_heading: "En {label}, il vous restera {left}. Réponses possibles, et coûts depuis là :"
  ask_site_on_board: Y aller coûte {cost}, et creuser pour rien {dig} de plus. Touchez encore pour y aller.
  ask_clue_on_board: Le lire coûte {cost}. Chaque lettre montre ce qu'il dirait si c'était la bonne. Touchez encore pour y aller.
  ask_nothing: "{label} ne peut rien vous apprendre."
  ask_too_far: Vous n'atteindrez pas {label} en vie.
  ask_answer: "{answer} : {targets}"
  ask_empty: pas de trésor
  ask_distance: à {steps} {steps|case|cases}
  no_way: Vous ne connaissez pas de chemin simple pour y aller.
  walk_risky: Vous vous arrêtez, car le pas suivant pourrait être mortel.
  walk_halted: Vous vous arrêtez, car le pas suivant serait fatal.
  commands_fair: |
    aller B       rejoindre un site ou un repère au moindre coût
    demander B    savoir ce qu'il peut révéler, avant d'y aller
    Votre énergie suffit toujours à assurer la victoire. Reste à savoir par où commencer.

  daily_won: Vous avez gagné la chasse du jour.
  daily_lost: La chasse du jour est perdue.
  daily_streak: >
    {count} {count|jour gagné|jour gagné|jours gagnés} d'affilée. Prochaine chasse dans {hours} h
    {minutes} min.
  daily_share: "À partager : {line}"
  share: >
    Trésor {seed} : {result} | coups {moves} | énergie restante {energy} | indices {hints} |
    annulations {undos}
  share_sure: gagné, sans compter sur la chance
  share_lucky: gagné, avec un peu de chance
  share_lost: perdu
  share_won: gagné
  share_world: "{line} | monde {name}"
  share_puzzle: >
    Trésor {name} {seed} : résolu | coups {moves} | au plus court {shortest} | indices {hints} |
    annulations {undos} | reprises {restarts}
  wait: attendre
  waited: Vous attendez.
  commands_wait: "z, attendre  laisser passer un coup"
  hint_wait: "Indice : attendez, {reason}."
  banner_tireless: "Coups : {moves} | Position : {x},{y}"
  commands_menu: menu        choisir un autre jeu, comme les casse-tête du jour
  commands_screen: Pour jouer en plein écran, lancez le jeu avec --ui screen.
  walk_stirred: Vous vous arrêtez, car quelque chose a bougé tout près.
  route_too_long: Une ligne tient 1 000 pas au plus. Envoyez la suite sur une autre.
  space_the_steps: Pour faire plusieurs pas, séparez-les par des espaces.
  review_last_wait: Vous pouviez encore gagner jusqu'au coup {move}, où vous avez attendu.
  goal_tireless: Trouvez le trésor, en aussi peu de coups que possible.
  met_hazard: Vous avez rencontré {land}.
  way_shut: Ce passage est fermé.
  things: "Sur la carte, en pas :"
  things_moved: "Ce qui a bougé, et sa place :"
  lands_changed: "Ce qui a changé :"
  legend_over: "{thing} sur {land}"
  daily_earlier: Voici la chasse du {seed}, et non celle d'aujourd'hui.
  daily_unkept: Cette partie n'est pas gardée avec vos défis du jour, et ne compte donc pas pour aujourd'hui.
  daily_joined: La partie de ce jour a été commencée dans une autre fenêtre. La voici.
  share_restarts: "{line} | reprises {restarts}"
  in_practice: "{words} (entraînement)"
  older_version: "C'est une ancienne version du niveau : une victoire pourrait ne pas compter pour la nouvelle."
  all_levels_won: Vous avez gagné tous les niveaux. Revoici le premier.
  goal_win: "Pour gagner, en aussi peu de coups que possible : {aims}."
  aim_covered: couvrir chaque case « {land} »
  aim_gone: ne laisser aucune case « {land} »
  aim_has: avoir {item} x{amount}
  aim_lacks: avoir moins de {item} x{amount}
  progress: "Jusqu'ici : {aims}"
  progress_covered: "{land} : {count} sur {total}"
  progress_gone: "{land} : {count} en moins sur {total}"
  progress_has: "{item} : {count} sur {total}"
  step_wins_goal: victoire !
  won_goal: C'est gagné, en {moves} {moves|coup|coups} !
  stuck: "{thing} : plus aucun moyen d'atteindre une case « {land} »."
  legend_stuck: coincé
  clock: "Horloge : {item} à {amount}"
  omen: "Attention ! Après ce coup, ceci sera mortel : {lands}."
  legend_omen: mortel après ce coup
  headline_perfect: "Parfait : {moves} {moves|coup|coups}"
  headline_solved: Résolu en {moves} {moves|coup|coups}
  headline_won: Gagné en {moves} {moves|coup|coups}
  headline_lost: Perdu après {moves} {moves|coup|coups}
  praise_shortest: Il n'y a pas plus court.
  praise_lucky: La chance était de votre côté.
  praise_shorter: C'est possible en {count}.
  card: "{name}, le {seed}\n{result}\n{notes}"
  card_help: aide x{count}
  card_shortest: au plus court {count}
  card_streak: série de {count}
  daily_past: C'était la chasse du {seed}. Une autre vous attend aujourd'hui.

  restart: recommencer
  ask_ending: Appuyez sur Entrée pour voir la fin, ou tapez annuler.
  ask_retry: Tapez annuler pour revenir d'un coup, recommencer pour repartir, ou q pour arrêter.
  practice: Cet essai est un entraînement, et ne change rien à vos résultats ni à vos défis du jour.
  undone_restart: Vous annulez le retour au départ.
  undone_many: Vous revenez de {count} coups en arrière.
  ask_menu: Appuyez sur Entrée pour le menu, ou tapez q pour arrêter.
  underfoot: "Sous vos pieds : {description}."
  needs_pack: Le niveau suivant se trouve dans {pack}, qui n'est pas ici.
  cannot_begin: "Cette partie ne peut pas commencer : {cause}."

  reason_shortest: par un plus court chemin, à {count} {count|coup|coups} du but
  hint_guess: Le calcul exact est trop long ; voici donc l'avis de l'éclaireur.
  hint_none: "Pas d'indice : c'est trop difficile à calculer d'ici."
  hint_lost: Cette partie ne peut plus être gagnée. Annulez des coups, ou recommencez.
  hint_take_back_at_most: >
    Cette partie ne peut plus être gagnée. Annulez au plus {count} {count|coup|coups}.
  hint_take_back: Cette partie ne peut plus être gagnée. Annulez {count} {count|coup|coups}.
  map_unproved: Aucune victoire n'a été trouvée sur cette carte, qui n'en a peut-être pas.
  hint_never: Cette carte ne peut pas être gagnée, même depuis le départ.

  legend_warned: avertissement reçu
  legend_doubt: "peut cacher : {lands}"
  legend_peril: "cache : {lands}"
  note_doubt: peut-être {land}
  note_peril: forcément {land}
  perils_certain: "Vous savez ce qui se cache ici :"
  perils_possible: "Voici ce qui se cache peut-être :"
  perils_warned: "Voici où l'on vous a averti :"
  scenery: "Également en vue : {lands}. Pour savoir où, tapez regarder et un nom."

  target_far: "{label} ({cost}, trop loin)"
  sites_too_far: Vous n'atteindrez aucun site en vie.
  walk_crosses: Le chemin le moins coûteux passe par {label}, pourtant écarté.
  which_label: Lequel ? Ajoutez son étiquette après le mot.
  about_bearings: >
    Un cap nomme deux directions, comme nord-est, sauf si le trésor est au moins deux fois plus loin
    dans l'une que dans l'autre.
  about_distances: >
    Une distance additionne les pas vers le nord ou le sud et ceux vers l'est ou l'ouest, sans tenir
    compte des obstacles.
