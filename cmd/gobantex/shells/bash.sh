# Completes gobantex's commands, flags and their values, and else file names.
_gobantex() {
  local words
  read -ra words <<<"${COMP_LINE:0:COMP_POINT}."
  words[${#words[@]} - 1]=${words[${#words[@]} - 1]%.} # the dot kept an empty last word
  COMPREPLY=()
  while IFS=$'\t' read -r word _; do
    COMPREPLY+=("${word#*=}") # bash completes only what follows a =
  done < <(gobantex completion --line -- "${words[@]:1}")
  if [[ ${#words[@]} == 2 && ${words[1]} != -* ]]; then
    compopt -o filenames 2>/dev/null
    while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -f -- "${words[1]}")
  fi
}
complete -o default -F _gobantex gobantex
