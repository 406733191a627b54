// Talks to the server of `forgod play`.

export const STOPPED = "The server has stopped. The terminal says how to continue the game.";

/** The server's answer, or `{ error }`. With a `body` it is a POST. */
export async function ask(verb, body) {
  const request = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  try {
    return await (await fetch(verb, request)).json();
  } catch {
    return { error: STOPPED };
  }
}

/** The game's version now, and after each change. It ends when the server stops or `signal` aborts. */
export async function* versions(signal) {
  try {
    // Through its cache, Firefox would hold this request back until another tab's had ended.
    const response = await fetch("versions", { signal, cache: "no-store" });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let part = await reader.read(); response.ok && !part.done; part = await reader.read())
      yield Number(part.value.trim().split("\n").at(-1));
  } catch {
    // A broken connection is one more way to end.
  }
}
