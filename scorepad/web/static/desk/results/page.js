import { pageHead } from "../parts.js";

export const resultsPage = () => pageHead("Results");
