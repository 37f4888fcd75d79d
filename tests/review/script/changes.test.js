'use strict';

const assert = require( 'node:assert/strict' );
const { describe, it } = require( 'node:test' );
const fc = require( 'fast-check' );
const { applyChanges, categoriesIn, differOnlyIn } = require( '../../../bot/catscout/review/script/wikitext/changes.js' );
const { scan } = require( '../../../bot/catscout/review/script/wikitext/scan.js' );
const { article, site } = require( './site.js' );

const NEW = '[[Category:New]]';
const OLD = '[[Category:Old]]';
const ADD = { add: 'New', remove: null };
const REMOVE = { add: null, remove: 'Old' };
const REPLACE = { add: 'New', remove: 'Old' };

function cases( changes, table, page = article ) {
	for ( const [ name, before, after ] of table ) {
		it( name, () => assert.equal( applyChanges( before, changes, page ), after ) );
	}
}

describe( 'a new category goes', () => cases( [ ADD ], [
	[ 'after a blank line', 'Text.', `Text.\n\n${ NEW }` ],
	[ 'on an empty page', '', NEW ],
	[ 'after the others', `Text.\n\n${ OLD }\n\n{{Stub}}`, `Text.\n\n${ OLD }\n${ NEW }\n\n{{Stub}}` ],
	[ 'to the top if the others are there', `${ OLD }\nText.`, `${ OLD }\n${ NEW }\nText.` ],
	[ 'before a stub template', 'Text.\n\n{{Bird-stub}}', `Text.\n\n${ NEW }\n\n{{Bird-stub}}` ],
	[ 'before a local stub template', 'Text.\n{{Esboço-ave}}', `Text.\n\n${ NEW }\n{{Esboço-ave}}` ],
	[ 'before a language link with a capital', 'Text.\n\n[[De:Lerche]]', `Text.\n\n${ NEW }\n\n[[De:Lerche]]` ],
	[ 'before language links', 'Text.\n\n[[de:Lerche]]\n[[fr:A]]', `Text.\n\n${ NEW }\n\n[[de:Lerche]]\n[[fr:A]]` ],
	[ 'before their comment too', 'Text.\n<!--iw-->\n[[de:L]]', `Text.\n\n${ NEW }\n<!--iw-->\n[[de:L]]` ],
	[ 'after a navigation box', 'Text.\n{{Birds|\na}}\n\n{{Stub}}', `Text.\n{{Birds|\na}}\n\n${ NEW }\n\n{{Stub}}` ],
	[ 'to the foot if the stub tag is on top', '{{Stub}}\nText.', `{{Stub}}\nText.\n\n${ NEW }` ],
	[ 'under the sort key', 'T.\n{{DEFAULTSORT:A}}\n[[de:L]]', `T.\n{{DEFAULTSORT:A}}\n${ NEW }\n[[de:L]]` ],
	[ 'under a local sort key', 'T.\n{{SORTIERUNG:A}}\n{{Stub}}', `T.\n{{SORTIERUNG:A}}\n${ NEW }\n\n{{Stub}}` ],
	[ 'not into a heading', `== Song ${ OLD } ==\nText.`, `== Song ${ OLD } ==\nText.\n\n${ NEW }` ],
	[ 'not into a cell', `{|\n| a ${ OLD }\n|}`, `{|\n| a ${ OLD }\n|}\n\n${ NEW }` ],
	[ 'not into a cell of several lines', `{|\n|\n${ OLD }\n|}`, `{|\n|\n${ OLD }\n|}\n\n${ NEW }` ],
	[ 'not into an HTML table', `<table><td>\n${ OLD }\n</table>`, `<table><td>\n${ OLD }\n</table>\n\n${ NEW }` ],
	[ 'not into a sentence', `A ${ OLD } lark.`, `A ${ OLD } lark.\n\n${ NEW }` ],
	[ 'not into a template', `{{Box|\n${ OLD }\n}}`, `{{Box|\n${ OLD }\n}}\n\n${ NEW }` ],
	[ 'not into a note', `A<ref>\n${ OLD }\n</ref>`, `A<ref>\n${ OLD }\n</ref>\n\n${ NEW }` ],
	[ 'below a comment on a link', `${ OLD } <!-- keep\nit -->\nT.`, `${ OLD } <!-- keep\nit -->\n${ NEW }\nT.` ],
	[ 'inside noinclude', `T.\n<noinclude>${ OLD }</noinclude>`, `T.\n<noinclude>${ OLD }\n${ NEW }</noinclude>` ],
	[ 'before an open comment', 'Text. <!-- to do', `Text. \n\n${ NEW }\n<!-- to do` ],
	[ 'after an open template', `{{Box|\n\n${ OLD }\n[[de:L]]`, `{{Box|\n\n${ OLD }\n${ NEW }\n[[de:L]]` ],
	[ 'in although it is mentioned', '[[:Category:New]]', `[[:Category:New]]\n\n${ NEW }` ],
	[ 'in although a comment has it', `T.<!--${ NEW }-->`, `T.<!--${ NEW }-->\n\n${ NEW }` ],
	[ 'nowhere if it is there', '[[ kategorie : new<!---->|A]]{{Uncat}}', '[[ kategorie : new<!---->|A]]{{Uncat}}' ]
] ) );

describe( 'the tag', () => cases( [ ADD ], [
	[ 'goes with its line', '{{uncat|date={{X}}}}\n\nText.', `Text.\n\n${ NEW }` ],
	[ 'goes from the foot', 'Text.\n\n{{Template:Uncategorized}}', `Text.\n\n${ NEW }` ],
	[ 'leaves no leading space', '{{Uncat}} Text.', `Text.\n\n${ NEW }` ],
	[ 'leaves no list', '{{Uncat}}* is a star.', `<nowiki/>* is a star.\n\n${ NEW }` ],
	[ 'leaves paragraphs apart', 'One.\n{{Uncat}}\nTwo.', `One.\n\nTwo.\n\n${ NEW }` ],
	[ 'leaves a stub notice apart', `T.\n{{Uncat}}\n${ OLD }\n{{Stub}}`, `T.\n${ OLD }\n${ NEW }\n\n{{Stub}}` ],
	[
		'leaves a stub notice apart from categories in noinclude',
		`T.\n{{Uncat}}\n<noinclude>${ OLD }</noinclude>\n{{Stub}}`,
		`T.\n<noinclude>${ OLD }\n${ NEW }</noinclude>\n\n{{Stub}}`
	],
	[ 'leaves no gap', 'One.\n\n{{Uncat}}\n\nTwo.', `One.\n\nTwo.\n\n${ NEW }` ],
	[
		'goes from among other issues',
		'{{Multiple issues|\n{{Orphan}}\n{{Uncat}}\n}}\nT.',
		`{{Multiple issues|\n{{Orphan}}\n}}\nT.\n\n${ NEW }`
	],
	[ 'takes an empty box with it', '{{Multiple issues|collapsed=yes|\n{{Uncat}}\n}}\nT.', `T.\n\n${ NEW }` ],
	[ 'stays where it is only named', '{{tl|Uncat}}<pre>{{Uncat}}</pre>', `{{tl|Uncat}}<pre>{{Uncat}}</pre>\n\n${ NEW }` ]
] ) );

describe( 'a replacement', () => cases( [ REPLACE ], [
	[ 'keeps the place and the key', '[[category:old|Cod, A]]\n[[Category:B]]', '[[Category:New|Cod, A]]\n[[Category:B]]' ],
	[ 'keeps a key that is a space', '[[Category:Old| ]]', '[[Category:New| ]]' ],
	[ 'keeps a key with markup', '[[Category:Old|{{A|$&}}<!--b-->]]', '[[Category:New|{{A|$&}}<!--b-->]]' ],
	[ 'takes the key that counts', '[[Category:Old|a]]\n[[Category:Old|b]]', '[[Category:New|b]]' ],
	[ 'hands its key on', `T.\n\n[[Category:Old|a]]\n${ NEW }`, 'T.\n\n[[Category:New|a]]' ],
	[ 'leaves another key alone', '[[Category:Old|a]]\n[[Category:New|b]]', '[[Category:New|b]]' ]
] ) );

describe( 'a parent that two categories replace', () => cases( [ ADD, REPLACE, { add: 'B', remove: 'Old' } ], [
	[ 'gives both its key', 'T.\n[[Category:Old|a]]', 'T.\n[[Category:New|a]]\n[[Category:B|a]]' ]
] ) );

describe( 'a removal', () => cases( [ REMOVE ], [
	[ 'takes the line', `T.\n\n${ OLD }\n${ NEW }`, `T.\n\n${ NEW }` ],
	[ 'takes the last line', `T.\n\n${ NEW }\n${ OLD }`, `T.\n\n${ NEW }` ],
	[ 'takes every link', `A ${ OLD } lark.\n\n[[category:old|b]]`, 'A lark.' ],
	[ 'leaves the comment', `T.\n${ OLD } <!-- why -->`, 'T.\n<!-- why -->' ],
	[ 'leaves the tag', `{{Uncat}}\n${ OLD }`, '{{Uncat}}' ],
	[ 'leaves templates and mentions', `{{Box|${ OLD }}} [[:Category:Old]]`, `{{Box|${ OLD }}} [[:Category:Old]]` ]
] ) );

describe( 'a draft', () => cases( [ ADD ], [
	[ 'gets a link and keeps its tag', '{{Uncat}}\nT.', '{{Uncat}}\nT.\n\n[[:Category:New]]' ],
	[ 'gets it with the others', 'T.\n[[:Category:A]]\n{{Stub}}', 'T.\n[[:Category:A]]\n[[:Category:New]]\n{{Stub}}' ],
	[ 'gets it once', '{{Draft categories|[[:Category:New]]}}', '{{Draft categories|[[:Category:New]]}}' ]
], { ...article, isDraft: true } ) );

describe( 'a category from a template', () => cases( [ ADD ], [
	[ 'is not added again', '{{Box}}', '{{Box}}' ]
], { ...article, inherited: [ 'New' ] } ) );

describe( 'on any jumble of markup', () => {
	const scraps = fc.constantFrom(
		'\n', '\n\n', ' ', 'Text.', '{{', '}}', '[[', ']]', '|', '<!--', '-->', '<ref>', '</ref>', '<nowiki>', '{|', '|}',
		'==', '<includeonly>', '{{Stub}}', '{{DEFAULTSORT:A}}', '[[de:L]]', OLD, '[[Category:B|b]]', '\n{{Uncat}}\n'
	);
	const texts = fc.array( scraps, { maxLength: 14, size: 'max' } ).map( ( parts ) => parts.join( '' ) );
	const linked = ( text ) => categoriesIn( scan( text, site ), false );
	const holds = ( test ) => fc.assert( fc.property( texts, test ), { seed: 1, numRuns: 5000 } );

	it( 'adding adds that category, and changes nothing else', () => holds( ( text ) => {
		const changed = applyChanges( text, [ ADD ], article );
		const expected = [ ...linked( text ).all, 'New' ];
		assert.deepEqual( linked( changed ).all.toSorted(), expected.toSorted() );
		assert.ok( differOnlyIn( [ text, changed ], [ 'New' ], article ) );
		assert.equal( applyChanges( changed, [ ADD ], article ), changed );
	} ) );

	it( 'replacing leaves no link of its own to the old category', () => holds( ( text ) => {
		const { all, removable } = linked( applyChanges( text, [ REPLACE ], article ) );
		assert.ok( all.includes( 'New' ) && !removable.includes( 'Old' ) );
	} ) );
} );

it( 'sees any other change to a page', () => {
	for ( const changed of [ 'A film.', 'A lark.{{Delete}}', 'A lark.\n[[Category:Films]]' ] ) {
		assert.ok( !differOnlyIn( [ 'A lark.', changed ], [ 'New' ], article ) );
	}
} );

it( 'gets through two megabytes of unclosed markup', () => {
	for ( const scrap of [ '{{', '[[a|', '<ref>', '<ref ', ' ', '\n', '{{a}}', '__', '<!---->' ] ) {
		const text = `${ OLD }${ scrap.repeat( 2 ** 21 / scrap.length ) }.`;
		assert.ok( applyChanges( text, [ ADD, REMOVE ], article ).includes( NEW ) );
	}
} );
