/**
 * @param {string[]} patterns Names in which * stands for any text.
 * @return {Function} Tests a name, in whatever case.
 */
function wildcards( patterns ) {
	const split = patterns.map( ( pattern ) => pattern.toLowerCase().split( '*' ) );
	return ( name ) => Boolean( name ) && split.some( ( parts ) => fits( name.toLowerCase(), parts ) );
}

// Anyone can write a pattern on the blocklist, and a regular expression could backtrack for ever.
function fits( name, parts ) {
	if ( parts.length === 1 ) {
		return name === parts[ 0 ];
	}
	let position = parts[ 0 ].length;
	for ( const part of parts.slice( 1, -1 ) ) {
		position = name.indexOf( part, position );
		if ( position < 0 ) {
			return false;
		}
		position += part.length;
	}
	return name.startsWith( parts[ 0 ] ) && name.slice( position ).endsWith( parts[ parts.length - 1 ] );
}

module.exports = { wildcards };
