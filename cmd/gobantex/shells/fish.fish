# Completes gobantex's commands, flags and their values, and else file names.
function __gobantex_words
    set -l current (commandline -ct)
    gobantex completion --line -- (commandline -opc)[2..] "$current"
end
complete -c gobantex -a '(__gobantex_words)'
complete -c gobantex -f -n 'test (count (commandline -opc)) -gt 1; and __gobantex_words | string length -q'
