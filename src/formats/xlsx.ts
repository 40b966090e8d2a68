import { ReckonerError } from "../math/errors.js";
import { type Archive, baseName, linkedEntry } from "./archive.js";
import { columnMapper } from "./columns.js";
import { type Cells, readTable } from "./table.js";
import type { RowOptions, SourceRow } from "./types.js";
import { numberFormats, showNumber, stringOf } from "./xlsx-cells.js";
import { child, childrenOf, type Element, readElements, textOf } from "./xml.js";

type Workbook = { archive: Archive; strings: string[]; formats: string[]; from1904: boolean };
type Link = { id?: string; type: string; target: string };

export const WORKBOOK = "xl/workbook.xml";
export const SHEET_COLUMNS = 16_384;

async function elementsOf(archive: Archive, file: string | undefined, names: string[]): Promise<Element[]> {
  const elements: Element[] = [];
  if (file && archive.has(file)) for await (const one of readElements(archive.text(file), names)) elements.push(one);
  return elements;
}

async function linksOf(archive: Archive, file: string): Promise<Link[]> {
  const links = await elementsOf(archive, linkedEntry(file, `_rels/${baseName(file)}.rels`), ["Relationship"]);
  return links.map(({ attributes: { Id, Type = "", Target = "" } }) => ({
    id: Id,
    type: baseName(Type),
    target: linkedEntry(file, Target),
  }));
}

/** The rows that a picture is anchored to. */
async function picturedRows(archive: Archive, sheet: string): Promise<Set<number>> {
  const drawing = (await linksOf(archive, sheet)).find(({ type }) => type === "drawing");
  const anchors = await elementsOf(archive, drawing?.target, ["twoCellAnchor", "oneCellAnchor"]);
  const pictures = anchors.filter((anchor) => child(anchor, "pic"));
  return new Set(pictures.map((anchor) => Number(textOf(child(child(anchor, "from"), "row"))) + 1));
}

function cellText(cell: Element, book: Workbook): string {
  const { t: type = "n", s: style = "0" } = cell.attributes;
  if (type === "inlineStr") return stringOf(child(cell, "is"));
  const stored = textOf(child(cell, "v"));
  // A formula that no spreadsheet has worked out yet has no value. It is passed on as text, and never run.
  if (stored === "") return type !== "str" && textOf(child(cell, "f")) ? `=${textOf(child(cell, "f"))}` : "";
  if (type === "s") return book.strings[Number(stored)] ?? "";
  if (type === "b") return String(stored === "1");
  return type === "n" ? showNumber(stored, book.formats[Number(style)] ?? "", book.from1904) : stored;
}

async function* cellsOf(sheet: string, book: Workbook): AsyncGenerator<Cells> {
  let line = 0;
  for await (const row of readElements(book.archive.text(sheet), ["row"])) {
    line = Number(row.attributes.r) || line + 1;
    const cells: string[] = [];
    let column = 0;
    for (const cell of childrenOf(row, "c")) {
      const letters = /^[A-Z]{1,3}/.exec(cell.attributes.r ?? "")?.[0];
      column = letters ? [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) : column + 1;
      const text = cellText(cell, book);
      if (text && column <= SHEET_COLUMNS) cells[column - 1] = text;
    }
    yield row.error ? { line, error: row.error } : { line, cells };
  }
}

/** Reads every visible sheet that has the header we expect. Only the shared strings are held in memory. */
export async function* readXlsx(archive: Archive, name: string, options: RowOptions): AsyncGenerator<SourceRow> {
  const links = await linksOf(archive, WORKBOOK);
  const linked = (type: string): string | undefined => links.find((link) => link.type === type)?.target;
  const parts = await elementsOf(archive, WORKBOOK, ["sheet", "workbookPr"]);
  const book: Workbook = {
    archive,
    strings: [],
    formats: numberFormats(await elementsOf(archive, linked("styles"), ["numFmts", "cellXfs"])),
    from1904: parts.some(({ attributes }) => /^(?:1|true)$/.test(attributes.date1904 ?? "")),
  };
  const strings = linked("sharedStrings");
  if (strings && archive.has(strings)) {
    for await (const item of readElements(archive.text(strings), ["si"])) book.strings.push(stringOf(item));
  }

  const all = parts.filter((part) => part.name === "sheet").map((sheet) => sheet.attributes);
  const sheets = all.filter((sheet) =>
    options.sheet ? sheet.name === options.sheet : !/hidden/i.test(sheet.state ?? ""),
  );
  if (sheets.length === 0) {
    const names = all.map((sheet) => JSON.stringify(sheet.name)).join(", ");
    throw new ReckonerError(
      "format",
      `${name} has no sheet ${options.sheet ? `"${options.sheet}"` : "to read"}. It has ${names || "none"}.`,
    );
  }
  const mappingOf = columnMapper(options);
  const passedOver: ReckonerError[] = [];
  let anyRow = false;
  for (const sheet of sheets) {
    const id = Object.entries(sheet).find(([attribute]) => attribute.endsWith(":id"))?.[1];
    const file = links.find((link) => link.id === id)?.target ?? `the sheet "${sheet.name}"`;
    const pictured = options.kind === "problems" ? await picturedRows(archive, file) : undefined;
    try {
      for await (const row of readTable(cellsOf(file, book), `The sheet "${sheet.name}" of ${name}`, options)) {
        if ("fields" in row && pictured?.has(row.line))
          row.fields[mappingOf(row.fields).hasFigure ?? "hasFigure"] = true;
        anyRow = true;
        yield sheets.length > 1 ? { ...row, part: sheet.name } : row;
      }
    } catch (error) {
      if (!(error instanceof ReckonerError && error.code === "columns")) throw error;
      passedOver.push(error);
    }
  }
  if (!anyRow && passedOver.length > 0) throw passedOver[0];
  for (const error of passedOver) options.onWarning?.(`A sheet was passed over. ${error.message}`);
}
