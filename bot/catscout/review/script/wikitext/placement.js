// Where new category links go: with the others, or else at the foot, under the default sort key
// and above stub templates and language links.
//
// MediaWiki swallows the line breaks before a category link. So links that are put at the end of a
// line, each after line breaks of its own, leave the rendered page as it was.

const { splitLines } = require( './lines.js' );
const { COMMENT } = require( './mask.js' );
const { scan } = require( './scan.js' );

const ENDING_IN_COMMENTS = new RegExp( `^(?:[ \\t${ COMMENT }]*${ COMMENT })?(?:[ \\t]*$)?` );

function isDefaultSort( element, site ) {
	return element.kind === 'template' && site.defaultSort.some(
		( word ) => element.call.toUpperCase().startsWith( word.toUpperCase() )
	);
}

function belongsBelowCategories( element, site ) {
	return element.kind === 'language' || ( element.kind === 'template' && site.isStub( element.name ) );
}

function isCategoryLink( element ) {
	return element.kind === 'category' || element.kind === 'mention';
}

function lastWith( lines, test ) {
	const line = lines.filter( ( candidate ) => candidate.elements.some( test ) ).pop();
	return line && { line, element: line.elements.filter( test ).pop() };
}

// A comment beside a link is about that link.
function after( { line, element }, shown ) {
	return element.end + ENDING_IN_COMMENTS.exec( shown.slice( element.end, line.end ) )[ 0 ].length;
}

// A line that shows nothing parts the paragraphs round it, but no longer with a link after it.
function gapBelow( line, lines ) {
	const next = lines[ lines.indexOf( line ) + 1 ];
	const startsWithTemplate = next && next.elements.length && next.elements[ 0 ].kind === 'template';
	return !line.isProse && startsWithTemplate ? '\n' : '';
}

function findPlace( scanned, site, isDraft ) {
	const apart = scanned.outer.filter( ( element ) => isDraft || element.kind !== 'mention' );
	const lines = splitLines( scanned, apart );
	const foot = lines.slice( lines.map( ( line ) => line.isProse ).lastIndexOf( true ) + 1 );
	const standalone = lines.filter( ( line ) => !line.isProse && !line.isInTable );

	const defaultSort = lastWith( foot, ( element ) => isDefaultSort( element, site ) );
	const category = lastWith( foot, isCategoryLink ) || lastWith( standalone, isCategoryLink );
	if ( category ) {
		return { position: after( category, scanned.shown ), above: '\n', below: '' };
	}
	if ( defaultSort ) {
		const position = after( defaultSort, scanned.shown );
		const below = position === defaultSort.line.end ? gapBelow( defaultSort.line, lines ) : '';
		return { position, above: '\n', below };
	}

	const tail = foot.find( ( line ) => line.elements.some( ( element ) => belongsBelowCategories( element, site ) ) );
	const hasContent = ( line ) => line.isProse || line.elements.length ||
		( !tail && scanned.shown.slice( line.start, line.end ).trim() );
	const last = lines.slice( 0, tail ? lines.indexOf( tail ) : lines.length ).filter( hasContent ).pop();
	if ( !last ) {
		return { position: 0, above: '', below: /^[^\n]/.test( scanned.shown ) ? '\n' : '' };
	}
	const endsInOpenComment = last.end === scanned.end && scanned.end < scanned.shown.length;
	return { position: last.end, above: '\n\n', below: endsInOpenComment ? '\n' : gapBelow( last, lines ) };
}

/**
 * @param {string} text
 * @param {string[]} links
 * @param {Object} site
 * @param {boolean} isDraft A draft lists its categories as `[[:Category:X]]`.
 * @return {string}
 */
function insertLinks( text, links, site, isDraft ) {
	const { position, above, below } = findPlace( scan( text, site ), site, isDraft );
	return text.slice( 0, position ) + above + links.join( '\n' ) + below + text.slice( position );
}

module.exports = { insertLinks };
