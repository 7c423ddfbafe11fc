# Tab completion for sandtable. It asks the command itself, so it knows every option and name.
# shellcheck shell=bash

# _sandtable_names COMMAND KIND: the library's files of a kind, which may be a pattern.
_sandtable_names() {
    "$1" list --json | sed -nE "s/^\{\"kind\":\"($2)\",\"name\":\"([^\"]*)\".*/\2/p"
}

_sandtable_words() {
    local sandtable=$1 word=$2 previous=$3 command=${COMP_WORDS[1]}
    if ((COMP_CWORD == 1)) || [[ $command == help ]]; then
        "$sandtable" help | sed -nE 's/^  ([a-z]+) +[A-Z].*/\1/p'
        return
    fi
    case $word/$previous/$command in
    -*) "$sandtable" help "$command" | grep -oE '^  --[a-z-]+' ;;
    */--red/play | */--blue/play) _sandtable_names "$sandtable" opponent && echo human ;;
    */--red/* | */--blue/* | */--against/* | */audit/audit) _sandtable_names "$sandtable" opponent ;;
    */--house/*) _sandtable_names "$sandtable" house ;;
    */--rules/*) _sandtable_names "$sandtable" rules ;;
    */--dice/*) echo ask seed ;;
    */--scenario/* | */play/* | */battle/* | */playtest/* | */compare/*)
        _sandtable_names "$sandtable" scenario
        ;;
    */show/*) _sandtable_names "$sandtable" '[a-z]+' ;;
    esac
}

# When none of the words fits, the shell offers files.
_sandtable() {
    mapfile -t COMPREPLY < <(compgen -W "$(_sandtable_words "$@" 2>/dev/null)" -- "$2")
}

complete -o default -F _sandtable sandtable
