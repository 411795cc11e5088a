# shellcheck shell=bash
# Bash completion for treasure. It asks the program itself for its commands, flags and worlds.

_treasure_worlds() {
    "$1" worlds 2>/dev/null | awk -F '  ' '/^[^ ]/ && !/^To (play|mod) one:/ { print $1 }'
}

# _treasure_keys PROGRAM WORLD TYPED: the keys that may follow the last dot.
_treasure_keys() {
    local prefix=${3%"${3##*.}"} key
    if [[ $prefix == lands. ]]; then
        "$1" check "$2" 2>/dev/null | sed -n 's/^  . \(.*[^ ]\)  *[0-9.]*%  energy.*/\1/p'
    else # the program lists the choices for a key that is like none of them
        "$1" map --world "$2" --set "${prefix}0000000000=0" 2>&1 |
            sed -n 's/.*the choices are: //p' | tr -d , | tr ' ' '\n' | grep '^[a-z]'
    fi | while IFS= read -r key; do
        case $prefix$key in
        map | player | items | lands | text) echo "$key." ;;
        lands.*.*) echo "$prefix$key=" ;;
        lands.*) echo "$prefix$key." ;;
        extends | levels | week) ;;
        *) echo "$prefix$key=" ;;
        esac
    done
}

_treasure() {
    local program=${1/#\~\//$HOME/} current=$2 previous=$3
    local commands command='' word last='' world=default choices=''
    if [[ $previous == = ]]; then # bash splits --flag=value and KEY=VALUE into three words
        previous=${COMP_WORDS[COMP_CWORD - 2]}
        [[ $previous == -* ]] || return 0
    fi
    commands=$("$program" --help 2>/dev/null | awk '/^  [a-z]/ { print $1 }')
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ -z $command && -n $word ]] && grep -qxF -- "$word" <<<"$commands"; then
            command=$word
        fi
        [[ $last != --world || $word == = ]] || world=${word/#\~\//$HOME/}
        [[ $word == = ]] || last=$word
    done

    local files=false
    case $previous in
    --ui) choices=$(printf '%s\n' auto text screen json) ;;
    --map) choices=$(printf '%s\n' auto yes no) ;;
    --color) choices=$(printf '%s\n' auto always never) ;;
    --bot) choices=$(printf '%s\n' random greedy scout casual) ;;
    --save | --config) files=true ;;
    --seed | --level | --size | --target | --games | --threads | --max-moves) ;;
    --set | --sweep | --vary)
        choices=$(_treasure_keys "$program" "$world" "$current")
        compopt -o nospace 2>/dev/null
        ;;
    --world) choices=$(_treasure_worlds "$program") files=true ;;
    *)
        if [[ $current == -* ]]; then
            choices=$("$program" "${command:-play}" --help 2>/dev/null | awk '/^  --/ { print $1 }')
        elif [[ -z $command ]]; then
            choices=$commands
        elif [[ $command =~ ^(worlds|daily)$ ]]; then
            choices=$(_treasure_worlds "$program")
        elif [[ $command =~ ^(check|resume|replay)$ ]]; then
            files=true
        fi
        ;;
    esac

    # compgen -W would run what it found in a world's name.
    mapfile -t COMPREPLY < <(
        while IFS= read -r word; do
            [[ -z $word || $word != "$current"* ]] || printf '%s\n' "$word"
        done <<<"$choices"
        if "$files" && [[ $current == \~/* ]]; then
            compgen -f -- "$HOME/${current:2}" | while IFS= read -r word; do
                printf '%s\n' "${current:0:2}${word#"$HOME"/}"
            done
        elif "$files"; then
            compgen -f -- "$current"
        fi
    )
    ! "$files" || compopt -o filenames 2>/dev/null
    return 0
}

complete -F _treasure treasure
