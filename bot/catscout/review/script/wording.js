// Fills in a message, as the bot does: $name or ${name}, and {{PLURAL:$count|page|pages}}.

const PLURAL = /\{\{PLURAL:\$(\w+)\|([^{}]*)\}\}/gi;
const PLACEHOLDER = /\$(?:\$|(\w+)|\{(\w+)\})/g;
const CLDR_ORDER = [ 'zero', 'one', 'two', 'few', 'many', 'other' ];

function pluralForm( forms, number, language ) {
	// eslint-disable-next-line compat/compat -- Safari has had it since version 13. MediaWiki's rules are the reader's.
	const rules = new Intl.PluralRules( language );
	const categories = CLDR_ORDER.filter( ( name ) => rules.resolvedOptions().pluralCategories.includes( name ) );
	return forms[ Math.min( categories.indexOf( rules.select( number ) ), forms.length - 1 ) ];
}

/**
 * @param {string} text
 * @param {Object} values Numbers are written as the language writes them. Others are passed on as they are.
 * @param {string} language
 * @return {Array} Pieces of text, and the values between them.
 */
function fillIn( text, values, language ) {
	const resolved = text.replace(
		PLURAL,
		( plural, name, forms ) => pluralForm( forms.split( '|' ), values[ name ], language )
	);
	const pieces = [];
	let position = 0;
	let match;
	while ( ( match = PLACEHOLDER.exec( resolved ) ) ) {
		const name = match[ 1 ] || match[ 2 ];
		const value = name ? values[ name ] : '$';
		if ( value !== undefined ) {
			pieces.push( resolved.slice( position, match.index ) );
			pieces.push( typeof value === 'number' ? value.toLocaleString( language ) : value );
			position = PLACEHOLDER.lastIndex;
		}
	}
	return pieces.concat( resolved.slice( position ) );
}

module.exports = { fillIn };
