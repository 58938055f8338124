// What a chat shows for a link. Trunk would take the quotes off these, and not every chat reads them without.

// Some take the picture only from a whole address.
const site = process.env.SITE_URL ? new URL(process.env.SITE_URL).href.replace(/\/?$/, "/") : "";

const PROPERTIES = {
  "og:type": "website",
  "og:site_name": "Parlour",
  "og:title": "Parlour: play the same game as me",
  "og:description": "Party and word games that open at a tap, with no account and nothing to install.",
  "og:image": `${site}preview.png`,
  "og:image:width": 1200,
  "og:image:height": 630,
  "og:image:alt": "The word Parlour in letter tiles",
};

export const PREVIEW_TAGS = [
  ...Object.entries(PROPERTIES).map(([property, content]) => `<meta property="${property}" content="${content}">`),
  '<meta name="twitter:card" content="summary_large_image">',
];
