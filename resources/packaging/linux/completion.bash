# Bash completion for Cinque's programs. It reads their --help, so it knows what they know.

_cinque() {
    local program=$1 word=$2 previous=$3 help words command=()
    [[ $program == *cinque-cli ]] && ((COMP_CWORD > 1)) && command=("${COMP_WORDS[1]}")
    help=$("$program" "${command[@]}" --help 2>/dev/null) || return

    if [[ $word == -* ]]; then
        words=$(sed -n 's/^ *\(-., *\)\{0,1\}\(--[a-z-]*\).*/\2/p' <<<"$help")
    elif [[ $program == *cinque-cli ]] && ((COMP_CWORD == 1)); then
        words=$(sed -n '/^S[Uu][Bb]/,/^$/s/^  \([a-z][a-z-]*\) .*/\1/p' <<<"$help")
    elif [[ $help == *"$previous RULE"* ]]; then
        words="freestyle standard"
    elif [[ $help == *"$previous FORMAT"* ]]; then
        words="pos sgf psq"
    elif [[ $help == *"$previous human|PLAYER"* ]]; then
        words="human $(_cinque_players "$program")"
    elif [[ $help == *"$previous PLAYER"* || $help != *" $previous "[A-Z]* && $help == *"] PLAYER"* ]]; then
        words=$(_cinque_players "$program")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

# A name is a plugin's own text, and compgen would expand one that is not a plain word.
_cinque_players() {
    "${1%"${1##*/}"}cinque-cli" players 2>/dev/null | sed -n 's/^\([a-z0-9][a-z0-9_-]*\)  .*/\1/p'
}

complete -o default -F _cinque cinque cinque-cli pbrain-cinque
