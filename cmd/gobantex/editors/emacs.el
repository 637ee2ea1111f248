;; For init.el. Eglot runs only one server for a buffer: M-x eglot asks whether that is to be
;; texlab or gobantex, if you have both, and eglot-ensure takes texlab.
;; "Open the preview" is among the code actions of a board.
(with-eval-after-load 'eglot
  (add-to-list 'eglot-server-programs
               `((latex-mode LaTeX-mode) . ,(eglot-alternatives '("texlab" ("gobantex" "lsp"))))))
