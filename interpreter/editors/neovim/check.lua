-- Run by `.ci/editors` in a new project, after the manual's set-up. Each step is done as a user would do it.

local function wait_for(what, test)
  assert(vim.wait(30000, test, 20), "Neovim got no " .. what)
end

local function check()
  vim.cmd.edit("rulesets/pond/ruleset.yaml")
  wait_for("server", function()
    return #vim.lsp.get_clients({ bufnr = 0, name = "cardwright" }) == 1
  end)

  local line = '  last_word: { effect: \'say("é🐸"); me.hnad.discard(); me.hand.discard();\' }'
  local row = vim.fn.search("^actions:")
  vim.api.nvim_buf_set_lines(0, row, row, true, { line })
  wait_for("diagnostic", function()
    return #vim.diagnostic.get(0) > 0
  end)
  local slip, fault = line:find("hnad") - 1, vim.diagnostic.get(0)[1]
  assert(fault.lnum == row and fault.col == slip and fault.message:find("did you mean `hand`"), vim.inspect(fault))

  vim.api.nvim_win_set_cursor(0, { row + 1, slip })
  local params = vim.lsp.util.make_position_params(0, "utf-16")
  local _, reply = next(vim.lsp.buf_request_sync(0, "textDocument/completion", params, 30000))
  local function is_hand(item)
    return item.label == "hand"
  end
  assert(vim.iter(reply.result.items):any(is_hand), vim.inspect(reply))

  vim.api.nvim_win_set_cursor(0, { row + 1, (line:find("hand")) })
  vim.lsp.buf.definition()
  wait_for("definition", function()
    return vim.api.nvim_get_current_line():find("^  hand:") ~= nil
  end)

  vim.cmd.edit({ "rulesets/pond/more.rhai", bang = true })
  wait_for("server for a script", function()
    return #vim.lsp.get_clients({ bufnr = 0, name = "cardwright" }) == 1
  end)
end

local passed, why = pcall(check)
io.stdout:write(passed and "Neovim got a diagnostic, a completion and a definition.\n" or why .. "\n")
vim.cmd(passed and "qall!" or "cquit!")
