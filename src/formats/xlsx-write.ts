import { ReckonerError } from "../math/errors.js";
import type { Table } from "./spool.js";
import { cellString } from "./table.js";
import type { Chunks } from "./types.js";
import { SHEET_COLUMNS, WORKBOOK } from "./xlsx.js";
import { escapeXml, XML_HEADER } from "./xml.js";
import { writeArchive } from "./zip.js";

const SHEET_ROWS = 1_048_576;
const CELL_CHARACTERS = 32_767;
const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const LINKS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPES = "application/vnd.openxmlformats";

function links(targets: Record<string, string>): string {
  const items = Object.entries(targets).map(
    ([type, target]) => `<Relationship Id="${type}" Type="${LINKS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${items.join("")}</Relationships>`;
}

const override = (part: string, type: string): string =>
  `<Override PartName="/xl/${part}.xml" ContentType="${TYPES}-officedocument.spreadsheetml.${type}+xml"/>`;

// Style 1 is the text format, so that 1/2 typed over a key does not become a date. Style 2 is the header.
const FIXED_PARTS = {
  "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="${TYPES}-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
${override("workbook", "sheet.main")}${override("worksheets/sheet1", "worksheet")}${override("styles", "styles")}</Types>`,
  "_rels/.rels": links({ officeDocument: WORKBOOK }),
  [WORKBOOK]: `<workbook ${MAIN} xmlns:r="${LINKS}"><sheets><sheet name="Sheet1" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
  "xl/_rels/workbook.xml.rels": links({ worksheet: "worksheets/sheet1.xml", styles: "styles.xml" }),
  "xl/styles.xml": `<styleSheet ${MAIN}>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="3"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf>
<xf numFmtId="49" fontId="1" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`,
};

function columnName(index: number): string {
  return (index < 26 ? "" : columnName(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

function rowXml(values: unknown[], row: number): string {
  if (row > SHEET_ROWS || values.length > SHEET_COLUMNS) {
    throw new ReckonerError("limit", "A sheet may have at most 1,048,576 rows and 16,384 columns. Write CSV instead.");
  }
  const cells = values.map((value, index) => {
    const place = `${columnName(index)}${row}`;
    if (typeof value === "number") return `<c r="${place}"><v>${value}</v></c>`;
    if (typeof value === "boolean") return `<c r="${place}" t="b"><v>${Number(value)}</v></c>`;
    const text = cellString(value);
    if (text.length > CELL_CHARACTERS) {
      throw new ReckonerError(
        "limit",
        `A cell may have at most 32,767 characters, and ${place} has more. Write CSV instead.`,
      );
    }
    const escaped = escapeXml(
      text.replace(
        /_(?=x[\dA-Fa-f]{4}_)|[^\t\n -\uffff]/g,
        (sign) => `_x${sign.charCodeAt(0).toString(16).padStart(4, "0")}_`,
      ),
    );
    return (
      text &&
      `<c r="${place}" s="${row === 1 ? 2 : 1}" t="inlineStr"><is><t xml:space="preserve">${escaped}</t></is></c>`
    );
  });
  return `<row r="${row}">${cells.join("")}</row>`;
}

async function* sheetXml({ columns, rows }: Table): AsyncGenerator<string> {
  const widths = columns.map((name, at) => {
    const width = /^(?:text|problem|feedback|reason|steps|error)$/.test(name) ? 60 : 16;
    return `<col min="${at + 1}" max="${at + 1}" width="${width}" style="1" customWidth="1"/>`;
  });
  yield `${XML_HEADER}<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0">`;
  yield '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>';
  yield `${widths.length > 0 ? `<cols>${widths.join("")}</cols>` : ""}<sheetData>${rowXml(columns, 1)}`;
  let row = 1;
  for await (const batch of rows) yield batch.map((values) => rowXml(values, ++row)).join("");
  yield "</sheetData></worksheet>";
}

export function writeXlsx(table: Table): Chunks {
  const fixed = Object.entries(FIXED_PARTS).map(([name, xml]): [string, string[]] => [name, [XML_HEADER + xml]]);
  return writeArchive([...fixed, ["xl/worksheets/sheet1.xml", sheetXml(table)]]);
}
