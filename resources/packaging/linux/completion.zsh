#compdef cinque cinque-cli pbrain-cinque
# Zsh completion for Cinque's programs. It reads their --help, so it knows what they know.

local -a command entries
[[ $service == cinque-cli ]] && ((CURRENT > 2)) && command=($words[2])
local help=$(_call_program help $words[1] $command --help 2>/dev/null)

if [[ $PREFIX == -* ]]; then
    entries=(${(f)"$(sed -n 's/^ *\(-., *\)\{0,1\}\(--[a-z-]*\)\(.*  \(.*\)\)\{0,1\}.*/\2:\4/p' <<<$help)"})
    _describe -o option entries
elif [[ $service == cinque-cli ]] && ((CURRENT == 2)); then
    entries=(${(f)"$(sed -n '/^S[Uu][Bb]/,/^$/s/^  \([a-z][a-z-]*\)  */\1:/p' <<<$help)"})
    _describe command entries
else
    _files
fi
