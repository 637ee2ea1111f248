-- For init.lua, in Neovim 0.11 or later.
vim.lsp.config("gobantex", {
  cmd = { "gobantex", "lsp" },
  filetypes = { "tex", "plaintex" },
  root_markers = { "latexmkrc", ".latexmkrc", ".git" },
  on_attach = function(client, buffer)
    vim.api.nvim_buf_create_user_command(buffer, "GobanPreview", function()
      client:exec_cmd({ title = "Preview", command = "gobantex.openPreview", arguments = { vim.uri_from_bufnr(buffer) } })
    end, {})
    vim.api.nvim_create_autocmd("CursorMoved", { buffer = buffer, callback = function()
      client:notify("gobantex/cursor", vim.lsp.util.make_position_params(0, "utf-16"))
    end })
  end,
})
vim.lsp.enable("gobantex")
