const { readFileSync } = require("node:fs");
const robotsParser = require("robots-parser");

/** Parses a file with npm's robots-parser, and returns a function that asks it every URL. */
module.exports = (source, lines) => {
  const robots = robotsParser("https://example.com/robots.txt", source);
  const urls = lines.split("\n");
  return () => urls.filter((url) => robots.isDisallowed(url, "Googlebot")).length;
};

// As a command, it takes a robots.txt and a list of URLs.
if (require.main === module) {
  const [source, lines] = process.argv.slice(2).map((path) => readFileSync(path, "utf8"));
  console.log(module.exports(source, lines)());
}
