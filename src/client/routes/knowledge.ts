export const knowledgeRoutes = {
  kb_search: { method: "POST", path: "/v1/documents/search" },
  kb_read: { method: "GET", path: "/v1/documents/read" },
  kb_write: { method: "POST", path: "/v1/documents" },
  kb_list: { method: "GET", path: "/v1/documents" },
  kb_delete: { method: "DELETE", path: "/v1/documents" },
  kb_list_bases: { method: "GET", path: "/v1/knowledge" },
  kb_ingest: { method: "POST", path: "/v1/knowledge/{name}/ingest" },
  kb_get_ingest: { method: "GET", path: "/v1/ingests/{ingest_id}" },
  kb_delete_base: { method: "DELETE", path: "/v1/knowledge/{name}" },
} as const;
