import { pageHead } from "../parts.js";

export const roundsPage = () => pageHead("Rounds");
