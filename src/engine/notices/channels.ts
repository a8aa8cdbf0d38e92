/** Channels: who may use which, and which of them a task's notices go to. */

import { invalid } from "../../base/errors.ts";
import { shown } from "../../base/input/validate.ts";
import { nearest } from "../../base/nearest.ts";
import type { Config } from "../../config/config.ts";
import type { RowOf } from "../../store/tables.ts";
import type { NoticeType } from "../../vocabulary.ts";
import type { ProfileUser as User } from "../access/profiles.ts";
import type { ChannelConfig } from "./config.ts";

/** The operator wrote a declared task, so every channel is open to it. */
export type Asker = User | "operator";

export function isListed(names: readonly string[], user: { name: string }): boolean {
  return names.includes("*") || names.includes(user.name);
}

/** By channel, who it is for. */
export type Audiences = Record<string, Pick<ChannelConfig, "users" | "default_for">>;

function mayUse({ users, default_for }: Audiences[string], asker: Asker): boolean {
  if (asker === "operator") return true;
  return users ? isListed(users, asker) : asker.admin === 1 || isListed(default_for, asker);
}

export function channelsOf(config: Config, asker: Asker): Map<string, ChannelConfig> {
  return new Map(Object.entries(config.channels).filter(([, channel]) => mayUse(channel, asker)));
}

export function defaultChannels(config: Config, user: User): string[] {
  return defaultsAmong(config.channels, user);
}

export function defaultsAmong(channels: Audiences, user: User): string[] {
  return Object.entries(channels)
    .filter(([, channel]) => mayUse(channel, user) && isListed(channel.default_for, user))
    .map(([name]) => name);
}

/** For a name that someone typed. */
export function usableChannel(config: Config, asker: Asker, text: string, field: string): [string, ChannelConfig] {
  const channels = channelsOf(config, asker);
  const name = text.trim().toLowerCase();
  const found = channels.get(name);
  if (found) return [name, found];
  const names = [...channels.keys()];
  const near = nearest(text, names);
  const hint = near ? ` Did you mean ${near}?` : "";
  const yours = names.length > 0 ? `Yours are: ${names.join(", ")}.` : "None is open to you.";
  const who = "Channels, and who may use them, are set under channels in rouse.yaml.";
  throw invalid(field, `You have no channel ${shown(text.trim())}.${hint} ${yours} ${who}`);
}

/** For names that someone typed, with or without commas between them. */
export function readNotify(config: Config, asker: Asker, notify: readonly string[]): string[] {
  const typed = notify.flatMap((names) => names.split(",")).filter((name) => name.trim() !== "");
  return [...new Set(typed.map((text) => usableChannel(config, asker, text, "notify")[0]))];
}

type Task = Pick<RowOf<"tasks">, "notify" | "declared_name"> & Partial<Pick<RowOf<"tasks">, "origin_channel">>;

export function askerOf(task: Task, owner: User): Asker {
  return task.declared_name === null ? owner : "operator";
}

export function notifyOf(task: Task): string[] {
  return JSON.parse(task.notify);
}

/** Those that it names, whether or not they can still be used; else its owner's defaults, and the chat app that it came from. */
export function channelsOfTask(config: Config, task: Task, owner: User): string[] {
  const named = notifyOf(task);
  if (named.length > 0) return named;
  const origin = task.origin_channel && channelsOf(config, owner).has(task.origin_channel) ? [task.origin_channel] : [];
  return [...new Set([...defaultChannels(config, owner), ...origin])];
}

/** A channel that has left the config takes every type, so that its loss is told. */
export function takes(config: Config, channel: string, type: NoticeType): boolean {
  return config.channels[channel]?.types?.includes(type) ?? true;
}

export function usesChannel(config: Config, task: Task, owner: User, name: string): boolean {
  return channelsOfTask(config, task, owner).includes(name) && channelsOf(config, askerOf(task, owner)).has(name);
}

/** Tells a run how to write for these channels. */
export function formatLine(config: Config, names: readonly string[]): string {
  const channels = names.flatMap((name) => (takes(config, name, "answer") && config.channels[name]) || []);
  const ways = [...new Set(channels.map(({ behaviour }) => behaviour.format))].map((format) => {
    const kinds = channels.filter(({ behaviour }) => behaviour.format === format).map(({ kind }) => kind);
    return `Your answer is sent by ${[...new Set(kinds)].join(" and ")}, as ${format}.`;
  });
  return ways.join(" ") || "Your answer is read in Rouse, as Markdown.";
}

export function goneText(channel: string): string {
  return `The channel ${channel} is gone from the configuration, or withdrawn from the task's owner.`;
}

export function channelWarnings(config: Config, task: Task, owner: User): string[] {
  const open = channelsOf(config, askerOf(task, owner));
  const used = channelsOfTask(config, task, owner);
  if (used.length > 0) return used.filter((name) => !open.has(name)).map(goneText);
  const remedy =
    open.size > 0 ? `Set notify to: ${[...open.keys()].join(" or ")}.` : "Add one under channels in rouse.yaml.";
  return [`Its results reach no channel, and are seen only in Rouse. ${remedy}`];
}
