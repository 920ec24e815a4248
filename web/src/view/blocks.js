// Words, tables and groups of buttons, as real text.
import { choice, part } from "./parts.js";

/**
 * @param {string} place
 * @param {import("../messages").Block[]} blocks
 */
export function blocksFor(place, blocks) {
  return blocks.map((block, number) => {
    const id = `${place} ${number} ${block.kind}`;
    switch (block.kind) {
      case "title":
        return part(id, "h2", "", [block.text]);
      case "text":
        return part(`${id} ${block.strong}`, "p", block.strong ? "strong" : "", [block.text]);
      case "table":
        return table(id, block);
      case "records":
        return records(id, block);
      default: {
        const buttons = block.buttons.map((button) => choice(button));
        const group = part(id, "div", "group", buttons);
        group.style.setProperty("--letters", String(block.letters));
        return group;
      }
    }
  });
}

/**
 * @param {string} id
 * @param {import("../messages").Table} block
 */
function table(id, { heads, rows }) {
  const top = heads.map((head, at) => {
    const tag = head ? "th" : "td";
    return part(`${id} ${tag} ${at}`, tag, "", [head]);
  });
  const lines = rows.map(({ cells, buttons }, row) => {
    const made = cells.map((cell, at) => {
      const button = buttons[at];
      const child = button ? choice(button, "cell") : cell;
      return part(`${id} ${row} ${at} ${Boolean(button)}`, "td", "", [child]);
    });
    return part(`${id} ${row}`, "tr", "", made);
  });
  return part(id, "table", "", [part(`${id} heads`, "tr", "", top), ...lines]);
}

/**
 * @param {string} id
 * @param {import("../messages").Table} block
 */
function records(id, { heads, rows }) {
  const items = rows.map(({ cells, button }, row) => {
    const fields = cells.flatMap((cell, at) => {
      const head = part(`${id} ${row} ${at} head`, "small", "", [heads[at] ? `${heads[at]} ` : ""]);
      const value = part(`${id} ${row} ${at} value`, "span", "", [`${cell} `]);
      return cell ? [part(`${id} ${row} ${at}`, "span", "", [head, value])] : [];
    });
    const record = button
      ? choice(button, "record", fields)
      : part(`${id} ${row} record`, "div", "record", fields);
    return part(`${id} ${row}`, "li", "", [record]);
  });
  return part(id, "ul", "", items);
}
