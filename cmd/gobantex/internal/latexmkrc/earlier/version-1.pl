$pdflatex = 'gobantex run pdflatex %O %S';
$lualatex = 'gobantex run lualatex %O %S';
$xelatex  = 'gobantex run xelatex %O %S';
$latex    = 'gobantex run latex %O %S';
