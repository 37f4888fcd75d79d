// Takes a category link or a template out, without leaving a gap or changing its neighbours.

const LINE_START_SYNTAX = /^(?:[*#:;=]|----|\{\|)/;
const ENDS_IN_PROSE = /[^\s>}=\]]\n$|\[\[[^[\]:]*\]\]\n$|<\/ref>\n$/;
const STARTS_WITH_PROSE = /^\n(?:[^\s<{[=*#:;_]|\[\[[^[\]:]*\]\])/;
const CATEGORY_LINE = /^\s*(?:<noinclude>)?\[\[[^[\]]+:[^[\]]+\]\]/;
const LOOK_BACK = 300;

function withoutTrailing( characters, text ) {
	let end = text.length;
	while ( end > 0 && characters.includes( text[ end - 1 ] ) ) {
		end--;
	}
	return text.slice( 0, end );
}

// Category links part no paragraphs, so the gap that a banner made above them has to go below them.
function withGapBelowCategories( after ) {
	const lines = after.split( '\n' );
	const next = lines.findIndex( ( line ) => line && !CATEGORY_LINE.test( line ) );
	if ( next > 1 && lines[ next - 1 ] && lines[ next ].startsWith( '{{' ) ) {
		lines.splice( next, 0, '' );
	}
	return lines.join( '\n' );
}

function cutLine( before, after, element, isAboveCategory ) {
	const above = withoutTrailing( '\n \t', before );
	if ( !above ) {
		return after.replace( /^\n+/, '' );
	}
	if ( element.kind === 'category' ) {
		// MediaWiki swallowed the line breaks before the link. Keep them only for another link.
		return isAboveCategory ? before + after.slice( 1 ) : above + after;
	}
	if ( !after ) {
		return above;
	}
	const below = element.parent ? after : withGapBelowCategories( after );
	if ( before.endsWith( '\n\n' ) ) {
		return before + below.replace( /^\n+/, '' );
	}
	// A banner parts two paragraphs, as a blank line does.
	const partsParagraphs = !element.parent && ENDS_IN_PROSE.test( before.slice( -LOOK_BACK ) ) &&
		STARTS_WITH_PROSE.test( after );
	return before + ( partsParagraphs ? below : below.slice( 1 ) );
}

/**
 * @param {string} text
 * @param {Object} element From `scan`.
 * @param {boolean} [isAboveCategory] Whether the next line starts with a category link.
 * @return {string}
 */
function cut( text, element, isAboveCategory ) {
	const before = text.slice( 0, element.start );
	const after = text.slice( element.end );
	const lineSoFar = withoutTrailing( ' \t', before );
	const restOfLine = after.replace( /^[ \t]+/, '' );
	const startsLine = !lineSoFar || lineSoFar.endsWith( '\n' );
	const endsLine = !restOfLine || restOfLine.startsWith( '\n' );
	if ( startsLine && endsLine ) {
		return cutLine( lineSoFar, restOfLine, element, isAboveCategory );
	}
	if ( startsLine ) {
		// At the start of a line, a space or a star would become markup.
		return before + ( LINE_START_SYNTAX.test( restOfLine ) ? '<nowiki/>' : '' ) + restOfLine;
	}
	return endsLine || /^[ \t]/.test( after ) ? lineSoFar + after : before + after;
}

module.exports = { cut };
