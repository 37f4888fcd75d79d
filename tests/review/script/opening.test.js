'use strict';

const assert = require( 'node:assert/strict' );
const { it } = require( 'node:test' );
const { opening } = require( '../../../bot/catscout/review/script/wikitext/opening.js' );
const { site } = require( './site.js' );

const CASES = [
	[ "{{Box|\na=b}}\nThe '''lark''' is a [[bird]] of [[Old World|the Old World]].", 'The lark is a bird of the Old World.' ],
	[ '[[File:A.jpg|thumb|A [[lark]] in [https://example.org flight]]]\nA lark.', 'A lark.' ],
	[ 'A lark<ref>Book</ref><!-- hm --> sings.\n[[Category:Birds]]\n[[de:Lerche]]', 'A lark sings.' ],
	[ '__NOTOC__\n== Song ==\n{|\n| cell\n|}\n* One<br>two &amp; <i>three</i>', 'One two & three' ],
	[ 'Ann ({{IPA|an}}; born 1970) of Abrel ({{lang|x}}) sings.', 'Ann (born 1970) of Abrel sings.' ],
	[ 'See [https://example.org the site].', 'See the site.' ],
	[ '{{Only a template}}', '' ]
];

for ( const [ text, plain ] of CASES ) {
	it( `reads ${ JSON.stringify( text ) }`, () => assert.equal( opening( text, site ), plain ) );
}

it( 'ends a long opening between words, or between characters', () => {
	assert.match( opening( 'skylark '.repeat( 1000 ), site ), /^(?:skylark ){30,40}skylark…$/ );
	assert.equal( opening( '𠮷'.repeat( 1000 ), site ), `${ '𠮷'.repeat( 280 ) }…` );
} );

it( 'is not misled by a heading inside a template', () => {
	const text = `{{Box|${ 'Long words. '.repeat( 50 ) }\n== Inside ==\n}}\nA lark.\n== Song ==\nIt sings.`;
	assert.equal( opening( text, site ), 'A lark. It sings.' );
} );
