// Blanks out what MediaWiki does not read as wikitext, and keeps every position as it was.

// MediaWiki stores none of these characters, so they cannot be mistaken for a page's own.
const COMMENT = '\x01';
const INCLUSION_TAG = '\x02';
const OPAQUE = '\x7f';

const OPAQUE_TAGS = [
	'nowiki', 'pre', 'syntaxhighlight', 'source', 'math', 'chem', 'ce', 'score', 'timeline', 'hiero',
	'templatedata', 'graph', 'mapframe', 'maplink', 'includeonly', 'ref', 'references', 'gallery',
	'poem', 'imagemap', 'indicator', 'inputbox', 'categorytree'
];
const OPENING = `<!--|<(${ OPAQUE_TAGS.join( '|' ) })(?:\\s[^<>]*|/)?>|</?(?:noinclude|onlyinclude)\\s*>`;

function endOf( closing, text, from ) {
	const pattern = new RegExp( closing, 'gi' );
	pattern.lastIndex = from;
	return pattern.test( text ) ? pattern.lastIndex : null;
}

/**
 * @param {string} text
 * @return {{shown: string, end: number}} `end` is where a comment starts that is never closed,
 *  or else the length of the text. Nothing that is written after it takes effect.
 */
function mask( text ) {
	const opening = new RegExp( OPENING, 'gi' );
	const neverClosed = new Set();
	let shown = '';
	let match;

	function blank( filler, end ) {
		shown += text.slice( shown.length, match.index ) + filler.repeat( end - match.index );
		opening.lastIndex = end;
	}

	while ( ( match = opening.exec( text ) ) ) {
		const isComment = match[ 0 ] === '<!--';
		const tag = ( match[ 1 ] || '' ).toLowerCase();
		if ( !isComment && ( !tag || match[ 0 ].endsWith( '/>' ) ) ) {
			blank( tag ? OPAQUE : INCLUSION_TAG, opening.lastIndex );
		} else if ( !neverClosed.has( tag ) ) {
			const end = endOf( isComment ? '-->' : `</${ tag }\\s*>`, text, opening.lastIndex );
			if ( end !== null ) {
				blank( isComment ? COMMENT : OPAQUE, end );
			} else if ( isComment || tag === 'includeonly' ) {
				blank( COMMENT, text.length );
				return { shown, end: match.index };
			} else {
				// MediaWiki shows such a tag as text. Searching again would take quadratic time.
				neverClosed.add( tag );
			}
		}
	}
	return { shown: shown + text.slice( shown.length ), end: text.length };
}

module.exports = { mask, COMMENT, INCLUSION_TAG, OPAQUE };
