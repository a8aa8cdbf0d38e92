export const goalRoutes = {
  create_goal: { method: "POST", path: "/v1/goals" },
  list_goals: { method: "GET", path: "/v1/goals" },
  get_goal: { method: "GET", path: "/v1/goals/{goal_id}" },
  pause_goal: { method: "POST", path: "/v1/goals/{goal_id}/pause" },
  resume_goal: { method: "POST", path: "/v1/goals/{goal_id}/resume" },
  cancel_goal: { method: "POST", path: "/v1/goals/{goal_id}/cancel" },
} as const;
