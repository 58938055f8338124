import usual from "../playwright.config";

// The server compresses, as a real host would.
process.env.GZIP_SITE = "1";

export default { ...usual, outputDir: "../../target/browser-tests", testIgnore: [], workers: 1 };
