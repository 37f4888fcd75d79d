'use strict';

const assert = require( 'node:assert/strict' );
const { it } = require( 'node:test' );
const lists = require( '../../../bot/catscout/review/script/wikitext/control-lists.js' );
const { site } = require( './site.js' );

const COD = { id: 7, title: 'Cod' };

it( 'reads the plain forms of a rejection, and leaves the others to the bot', () => {
	const rejectedFor = lists.readRejections( [
		'* [[:Old title]] [[:Category:By id]] (#7)',
		'* [[:Cod]] [[:Category:Of a deleted page]] (#3)',
		'*[[cod]] [[:Kategorie:by_title|label]]',
		'* Cod | Plain',
		'* [[Cod]] [[:Category:Wrong]] is wrong, but keep [[:Category:Right]]',
		'* [[Cod]] [[:Category:Mine]] [[Ling]] [[:Category:Not mine]]',
		'<!-- * Cod | Hidden -->'
	].join( '\n' ), site );
	assert.deepEqual( rejectedFor( COD ), [ 'By id', 'By title', 'Plain' ] );
} );

it( 'writes a line that counts, and takes just that line back', () => {
	const line = lists.rejectionLine( COD, [ 'Eels', 'Fish' ], site );
	for ( const text of [ '', '* Ling | Eels', 'Intro\n<!-- never closed' ] ) {
		const longer = lists.withLine( text, line );
		assert.deepEqual( lists.readRejections( longer, site )( COD ), [ 'Eels', 'Fish' ] );
		assert.equal( lists.withoutLine( longer, line ), text );
	}
} );

it( 'reads the blocklist', () => {
	const isBlocked = lists.readBlocklist( [
		'* [[:Category:Fish]] and [[:Category:Eels]], says [[User:Ann]]',
		'* freshwater FISH',
		'* <nowiki>*</nowiki> births',
		'* tree: Religion',
		'**',
		`* ${ '*a'.repeat( 100 ) }b`
	].join( '\n' ), site );
	const names = [ 'Fish', 'Eels', 'Freshwater fish', '1970 births', 'Religion', 'Ann', 'Births', 'a'.repeat( 250 ) ];
	assert.deepEqual( names.filter( isBlocked ), names.slice( 0, 5 ) );
} );
