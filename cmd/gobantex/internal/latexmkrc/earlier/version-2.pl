# Puts "gobantex run" before each engine's command, as in "gobantex run pdflatex".
sub use_gobantex {
    for ($pdflatex, $lualatex, $xelatex, $latex, $dvilualatex) {
        next if !$_ || /\bgobantex(\.exe)?"?\s+run\b/ || /^(internal|NONE)\b/;
        s/^((?:\w+=\S*\s+)*)/${1}gobantex run /;
    }
}
use_gobantex();

# latexmk calls fix_cmds once it has read all settings and options. Some, such
# as -usepretex, replace the commands.
{
    no warnings 'redefine';
    my $fix_cmds = \&fix_cmds;
    *fix_cmds = sub {
        $fix_cmds->();
        use_gobantex();
        warn "gobantex cannot stand before \"$_\"; call \"gobantex run\" in that routine\n"
            for grep { /^internal\b/ } $pdflatex, $lualatex, $xelatex, $latex;
        # pdflatex, unless you have chosen another way.
        $pdf_mode ||= 1 unless $dvi_mode || $postscript_mode || $xdv_mode;
    };
}
