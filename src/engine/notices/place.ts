/** What a notice has when a bot sends it. */

export interface MessageId {
  chat: string;
  message: string;
}

/** Where a bot's message goes, if not to the channel's own chat. */
export interface Place {
  /** A direct message to this account. */
  account?: string;
  thread?: string;
  /** In place of this message, whose buttons go. One that is gone or unchanged counts as delivered. */
  edits?: MessageId;
}

export interface Button {
  /** Up to 75 characters. */
  label: string;
  /** Up to 64 bytes. */
  data: string;
}
