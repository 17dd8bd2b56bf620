// What the address says when the page is a puzzle inside someone else's page.

const query = new URLSearchParams(location.search);

export const isEmbedded = query.has("embed");

/** The kind and level of the day's puzzle, if the frame shows that in place of one puzzle. */
export const embeddedDaily = query.has("daily")
  ? { kind: query.get("daily") ?? "", level: query.get("level") ?? "medium" }
  : null;
