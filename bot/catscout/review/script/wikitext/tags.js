// Removes {{Uncategorized}}, wherever it stands.

const { cut } = require( './cutting.js' );
const { scan } = require( './scan.js' );

// What is left of {{Multiple issues|collapsed=yes|1= }} when its last tag has gone.
const ONLY_OPTIONS = /^\{\{[^|]*(?:\|\s*(?:(?:1|collapsed|section)\s*=\s*\w*\s*)?)*\}\}$/;
const MOST_TAGS = 20;

/**
 * @param {string} text
 * @param {{isUncategorized: Function, isWrapper: Function}} tags Test the name of a template. A wrapper gathers
 *  several tags in one box.
 * @param {Object} site
 * @return {string}
 */
function withoutTag( text, tags, site ) {
	const templateIn = ( wikitext, test ) => scan( wikitext, site ).all
		.find( ( element ) => element.kind === 'template' && test( element ) );

	for ( let round = 0; round < MOST_TAGS; round++ ) {
		const tag = templateIn( text, ( template ) => tags.isUncategorized( template.name ) );
		if ( !tag ) {
			break;
		}
		const wrapper = tag.parent;
		const isAlone = wrapper && tags.isWrapper( wrapper.name ) && ONLY_OPTIONS.test(
			text.slice( wrapper.start, tag.start ) + text.slice( tag.end, wrapper.end )
		);
		text = cut( text, isAlone ? wrapper : tag );
	}
	return text;
}

module.exports = { withoutTag };
