'use strict';

const { wildcards } = require( '../../../bot/catscout/review/script/wildcards.js' );

// Reads titles as a small German or English wiki does. In the browser, mw.Title does this.
const NAMESPACES = { file: 6, datei: 6, template: 10, category: 14, kategorie: 14, user: 2 };

function parse( typed, assumed ) {
	const text = typed.replace( /[_ ]+/g, ' ' ).trim();
	const [ , colon, prefix, rest ] = /^(:?) ?(?:([^:]*):)?(.*)$/s.exec( text );
	const namespace = NAMESPACES[ prefix?.trim().toLowerCase() ];
	const name = ( namespace || !prefix ? rest : `${ prefix }:${ rest }` ).split( '#' )[ 0 ].trim();
	if ( !name || /[<>[\]{}|\p{Cc}]/u.test( name ) ) {
		return null;
	}
	return { namespace: namespace ?? ( colon ? 0 : assumed ), name: name[ 0 ].toUpperCase() + name.slice( 1 ) };
}

const site = {
	parse,
	decode: ( text ) => text.replaceAll( '&amp;', '&' ),
	categoryPrefix: 'Category',
	defaultSort: [ 'DEFAULTSORT:', 'SORTIERUNG:' ],
	isStub: wildcards( [ '*stub', 'Esboço*' ] )
};
const tags = {
	isUncategorized: wildcards( [ 'Uncategorized', 'Uncat' ] ),
	isWrapper: wildcards( [ 'Multiple issues' ] )
};

module.exports = { site, article: { site, tags, isDraft: false, inherited: [] } };
