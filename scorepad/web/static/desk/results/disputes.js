// Paper totals and a finished pad that disagree. Paper counts until the organiser has chosen.
import { matchesOf } from "../rounds/tables.js";

const PAPER_WARNING = /paper (total )?counts\.$/i;

export const otherWarnings = ({ sheet }) =>
  sheet.warnings.filter((warning) => !PAPER_WARNING.test(warning));

export const disagrees = (match) => otherWarnings(match).length < match.sheet.warnings.length;

// Choosing the paper marks the result as checked, which keeps the tablet's entries on record.
export const isDisputed = (match) => !match.checked && disagrees(match);

export const disputesIn = (desk, number) => matchesOf(desk, number)?.filter(isDisputed) ?? [];
