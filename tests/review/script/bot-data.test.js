'use strict';

const assert = require( 'node:assert/strict' );
const { hash } = require( 'node:crypto' );
const { it } = require( 'node:test' );
const fc = require( 'fast-check' );
const { sha256 } = require( '../../../bot/catscout/review/script/sha256.js' );
const { editedRows, vouchedData } = require( '../../../bot/catscout/review/script/wikitext/bot-data.js' );

const PAYLOAD = '{"format":2,"kind":"report"}\n{"id":1}\n{"id":2}\n{"id":3}';
const SUMMARY = `Update (catscout sha256:${ hash( 'sha256', PAYLOAD ) })`;
const NOTE = '| class="catscout-note" |';
const TABLE = [
	'|- id="catscout-1"', '| A', NOTE, '|- id="catscout-2"', '| B', NOTE, '|}', '<li id="catscout-3">C</li>', ''
].join( '\n' );

const block = ( payload ) => `<!-- catscout:data\n${ payload }\n-->`;

it( 'gives the same digests as Node', () => {
	const texts = fc.string( { unit: 'binary', maxLength: 200, size: 'max' } );
	fc.assert( fc.property( texts, ( text ) => sha256( text ) === hash( 'sha256', text ) ), { seed: 1, numRuns: 500 } );
} );

it( 'takes only the block that the summary ends on', () => {
	const forged = block( PAYLOAD.replace( '1', '9' ) );
	assert.equal( vouchedData( forged + block( PAYLOAD ) + forged, SUMMARY ).rows[ 0 ].id, 1 );
	assert.equal( vouchedData( forged, SUMMARY ), null );
	assert.equal( vouchedData( block( PAYLOAD ), `${ SUMMARY } said someone` ), null );
} );

it( 'sees which rows someone has changed', () => {
	const edited = ( text ) => [ ...editedRows( vouchedData( block( PAYLOAD ), SUMMARY ), TABLE, text ) ];
	assert.deepEqual( edited( `Above.\n${ TABLE.replace( NOTE, `${ NOTE } a note\nmore` ) }Below.` ), [] );
	assert.deepEqual( edited( TABLE.replace( 'B', '<s>B</s>' ) ), [ 2 ] );
	assert.deepEqual( edited( TABLE.replace( 'C', 'C WRONG' ) ), [ 3 ] );
	assert.deepEqual( edited( `|- id="catscout-1"\n| X\n${ NOTE }\n${ TABLE }` ), [ 1 ] );
} );

it( 'sees that a post was changed, and does not mind a reply', () => {
	const post = '<div class="catscout-review" data-page="1">\n<div>A</div>\n</div>\nSigned.';
	const edited = ( text ) => editedRows( { kind: 'talk', rows: [ { id: 1 } ] }, post, text ).size;
	assert.equal( edited( `${ post }\n:Thanks.` ), 0 );
	assert.equal( edited( post.replace( 'A', 'A WRONG' ) ), 1 );
} );
