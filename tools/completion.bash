# shellcheck shell=bash
# Bash completion for treasure. It asks the program itself for its commands, flags and worlds.

_treasure_worlds() {
    "$1" worlds 2>/dev/null | awk '/^[a-z]/ { print $1 }'
}

_treasure() {
    local program=$1 current=$2 previous=$3 commands command='' word choices=''
    if [[ $previous == = ]]; then # bash splits --flag=value into three words
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    commands=$("$program" --help 2>/dev/null | awk '/^  [a-z]/ { print $1 }')
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ -z $command && -n $word ]] && grep -qxF -- "$word" <<<"$commands"; then
            command=$word
        fi
    done

    local files=false
    case $previous in
    --ui) choices='text screen json' ;;
    --map) choices='auto yes no' ;;
    --color) choices='auto always never' ;;
    --bot) choices='random greedy scout casual' ;;
    --save | --config) files=true ;;
    --seed | --level | --size | --set | --sweep | --target | --vary | --games | --threads | --max-moves) ;;
    --world) choices=$(_treasure_worlds "$program") files=true ;;
    *)
        if [[ $current == -* ]]; then
            choices=$("$program" "${command:-play}" --help 2>/dev/null | awk '/^  --/ { print $1 }')
        elif [[ -z $command ]]; then
            choices=$commands
        elif [[ $command == worlds ]]; then
            choices=$(_treasure_worlds "$program")
        elif [[ $command =~ ^(check|resume|replay)$ ]]; then
            files=true
        fi
        ;;
    esac

    mapfile -t COMPREPLY < <(
        compgen -W "$choices" -- "$current"
        ! "$files" || compgen -f -- "$current"
    )
    ! "$files" || compopt -o filenames 2>/dev/null
    return 0
}

complete -F _treasure treasure
