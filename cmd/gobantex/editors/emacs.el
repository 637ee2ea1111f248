;; For init.el; then M-x eglot. "Open the preview" is among the code actions of a board.
(with-eval-after-load 'eglot
  (add-to-list 'eglot-server-programs '((latex-mode LaTeX-mode) "gobantex" "lsp")))
