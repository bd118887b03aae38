import { wordDates } from "./lib/dates.js";

wordDates({ dateStyle: "medium", timeStyle: "short" });
