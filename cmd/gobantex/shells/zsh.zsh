#compdef gobantex
# Completes gobantex's commands, flags and their values, and else file names.
_gobantex() {
  local -a found
  found=(${(f)"$(gobantex completion --line -- "${(@)words[2,CURRENT]}")"})
  found=(${found/$'\t'/:})
  (( $#found )) && _describe gobantex found
  (( $#found == 0 || CURRENT == 2 )) && _files
  return 0
}
if [[ $funcstack[1] == _gobantex ]]; then _gobantex; else compdef _gobantex gobantex; fi
