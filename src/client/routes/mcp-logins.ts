export const mcpLoginRoutes = {
  list_mcp_logins: { method: "GET", path: "/v1/mcp-logins" },
  start_mcp_login: { method: "POST", path: "/v1/mcp-logins/{server}/start" },
  finish_mcp_login: { method: "POST", path: "/v1/mcp-logins/{server}/finish" },
  delete_mcp_login: { method: "DELETE", path: "/v1/mcp-logins/{server}" },
} as const;
