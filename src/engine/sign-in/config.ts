/** The `sign_in` key. */
import { z } from "zod";
import { problemAt } from "../../base/input/validate.ts";
import { defineSection } from "../../config/section.ts";
import { nameField } from "../users/operations.ts";
import { ADMIN } from "../users/users.ts";

/** Where the provider sends a browser back to. */
export const CALLBACK_PATH = "/v1/sign-in/oidc/callback";

const groups = z.array(z.string().trim()).default([]);

/** Over plain HTTP, whoever is on the way could answer for the provider. */
function isSafe(issuer: string): boolean {
  return !/^http:/i.test(issuer) || /^(localhost|127(\.\d+){3}|\[::1\])$/.test(URL.parse(issuer)?.hostname ?? "");
}

export function plainIssuer(issuer: string): string {
  return (URL.parse(issuer)?.href ?? issuer).replace(/(\/\.well-known\/openid-configuration)?\/*$/, "");
}

const oidc = z.strictObject({
  issuer: z
    .url({ protocol: /^https?$/, error: "must be an address that starts with https://" })
    .refine(isSafe, { error: "must start with https://, unless it is on this machine" })
    .overwrite(plainIssuer)
    .meta({ examples: ["https://id.example.com"] })
    .describe("The identity provider. It must start with `https://`, unless it is on this machine."),
  client_id: z.string().trim().describe("Rouse's id at the provider."),
  client_secret: z.string().trim().describe("The secret for that id."),
  allow_domains: z
    .array(
      z
        .string()
        .trim()
        .toLowerCase()
        .overwrite((domain) => domain.replace(/^@/, ""))
        .regex(/^[\p{L}\p{N}.-]+$/u, { error: "must be one whole domain, such as example.com" }),
    )
    .default([])
    .describe("Lets in people with a verified address in these domains."),
  allow_groups: groups.describe("Lets in the members of these groups."),
  admin_groups: groups.describe("The groups whose members are admins."),
  team_groups: z
    .record(z.string(), z.string().trim())
    .default({})
    .describe("For each team, the group that sets its members."),
});

export type Oidc = z.output<typeof oidc>;

declare module "../../config/config.ts" {
  interface Config {
    sign_in: { oidc?: Oidc };
  }
}

export const signInSection = defineSection({
  key: "sign_in",
  schema: z
    .strictObject({
      oidc: oidc
        .optional()
        .describe("An OpenID Connect provider. One of `allow_domains` and `allow_groups` is required."),
    })
    .prefault({})
    .describe("Signing in through your identity provider."),
  resolve({ oidc }, { problems }) {
    if (!oidc) return {};
    const at = ["sign_in", "oidc"];
    if (oidc.allow_domains.length + oidc.allow_groups.length === 0) {
      problems.push(problemAt(at, "needs allow_domains or allow_groups, to say who may sign in."));
    }
    const teams = Object.entries(oidc.team_groups).map(([team, group]) => {
      const name = nameField.safeParse(team).data;
      if (!name || name === ADMIN) problems.push(problemAt([...at, "team_groups", team], "cannot be a team's name."));
      return [name, group];
    });
    return { oidc: { ...oidc, team_groups: Object.fromEntries(teams) } };
  },
  secrets: ({ oidc }) => [oidc?.client_secret],
});
