// The script's words, in the wiki's language. They are plain text.

const { language, words } = require( './settings.json' );
const { fillIn } = require( './wording.js' );

// For a sentence with links in it: the values may be elements.
function sayInPieces( key, values = {} ) {
	return fillIn( words[ key ], values, language );
}

function say( key, values ) {
	return sayInPieces( key, values ).join( '' );
}

function percent( probability ) {
	// No suggestion is certain.
	return Math.min( probability, 0.99 ).toLocaleString( language, { style: 'percent' } );
}

// Why something was not done, in words for the editor.
class Refusal extends Error {
	constructor( key, values ) {
		super( say( key, values ) );
		this.key = key;
	}
}

module.exports = { say, sayInPieces, percent, Refusal };
