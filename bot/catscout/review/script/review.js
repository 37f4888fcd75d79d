// catscout's review script: accept and reject buttons on its reports and talk posts.
// Printed by `catscout script`. It works as a user script and as a gadget.
// <nowiki>
( function () {
	'use strict';
	var settings = SETTINGS;
	var CATEGORY = 14, TEMPLATE = 10;
	var STYLE = '.catscout-choice{margin:.2em 0;line-height:1.4}' +
		'@media(min-width:1000px){.catscout-report .catscout-review{display:grid;grid-template-columns:1fr 12.5em}' +
		'.catscout-report .catscout-choice{grid-column:1}' +
		'.catscout-report .catscout-buttons{grid-area:1/2/span 9;align-self:start;justify-content:end;margin-top:.2em}}' +
		'.catscout-choice{display:flex;gap:.5em;align-items:flex-start}' +
		'.catscout-buttons{display:flex;flex-wrap:wrap;gap:.3em 0;align-items:center}' +
		'.catscout-accepted b::before{content:"✓ "}.catscout-rejected b{text-decoration:line-through}' +
		'@media(max-width:640px){.catscout-report,.catscout-report>tbody,.catscout-report>tbody>tr{display:block}' +
		'.catscout-report>thead,.catscout-report>tbody>tr>th{display:none}' +
		'.catscout-report>tbody>tr{padding:.5em 0;border-bottom:1px solid #a2a9b1}' +
		'table.wikitable.catscout-report>tbody>tr>td{display:block;border:0;padding:.1em .6em}' +
		'table.wikitable.catscout-report>tbody>tr>td:nth-last-child(-n+3){display:inline-block;font-size:.85em}' +
		'.catscout-buttons{margin:.4em 0}.catscout-report>tbody>tr>td:first-child{font-size:1.15em;font-weight:bold}}';

	function say( key, values ) {
		return settings.words[ key ].replace( /\$\{?(\w+)\}?/g, function ( whole, name ) {
			return values && name in values ? values[ name ] : whole;
		} );
	}

	// The text with whatever MediaWiki does not read blanked out, so that places in it stay the same.
	function readable( text ) {
		var opening = /<!--|<(nowiki|pre|syntaxhighlight|source|math|includeonly|ref|gallery)(?:\s[^<>]*)?>/gi;
		var shown = '', neverClosed = {}, openEnd = text.length, found;
		while ( ( found = opening.exec( text ) ) ) {
			var name = ( found[ 1 ] || '' ).toLowerCase();
			if ( neverClosed[ name ] || /\/>$/.test( found[ 0 ] ) ) {
				continue;
			}
			var closing = new RegExp( name ? '</' + name + '\\s*>' : '-->', 'gi' );
			closing.lastIndex = opening.lastIndex;
			var closed = closing.test( text );
			if ( !closed && name && name !== 'includeonly' ) {
				neverClosed[ name ] = true;
				continue;
			}
			openEnd = closed ? openEnd : found.index;
			opening.lastIndex = closed ? closing.lastIndex : text.length;
			shown += text.slice( shown.length, found.index ) + '\x7f'.repeat( opening.lastIndex - found.index );
		}
		return { text: shown + text.slice( shown.length ), end: openEnd };
	}

	function nameIn( namespace, typed, assumed ) {
		var title = mw.Title.newFromText( typed.replace( /\x7f/g, '' ).trim(), assumed );
		return title && title.getNamespaceId() === namespace ? title.getMainText() : null;
	}

	// The category links and templates that are not inside a template.
	function survey( text ) {
		var shown = readable( text ), links = [], templates = [], depth = 0, start = 0, found;
		var token = /\{\{|\}\}|\[\[([^[\]{}|\n]+)(?:\|[^[\]]*)?\]\]/g;
		while ( ( found = token.exec( shown.text ) ) ) {
			if ( found[ 0 ] === '{{' ) {
				start = depth++ ? start : found.index;
			} else if ( found[ 0 ] === '}}' ) {
				if ( depth && !--depth ) {
					var typed = shown.text.slice( start + 2, found.index ).split( '|', 1 )[ 0 ];
					templates.push( { name: nameIn( TEMPLATE, typed, TEMPLATE ), start: start, end: token.lastIndex } );
				}
			} else if ( !depth && nameIn( CATEGORY, found[ 1 ] ) ) {
				links.push( { name: nameIn( CATEGORY, found[ 1 ] ), live: !/^\s*:/.test( found[ 1 ] ), end: token.lastIndex } );
			}
		}
		return { links: links, templates: templates, end: shown.end };
	}

	function withoutTag( text ) {
		var tags = settings.uncategorized.map( function ( name ) {
			return nameIn( TEMPLATE, name, TEMPLATE );
		} );
		return survey( text ).templates.reduceRight( function ( rest, template ) {
			if ( !template.name || tags.indexOf( template.name ) < 0 ) {
				return rest;
			}
			var before = rest.slice( 0, template.start ), after = rest.slice( template.end );
			return before + ( !before || before.endsWith( '\n' ) ? after.replace( /^[ \t]*\n/, '' ) : after );
		}, text );
	}

	function categoryLink( name, live ) {
		return '[[' + ( live ? '' : ':' ) + mw.config.get( 'wgFormattedNamespaces' )[ CATEGORY ] + ':' + name + ']]';
	}

	function withCategories( text, names, live ) {
		var found = survey( text );
		var last = found.links.filter( function ( link ) {
			return link.live;
		} ).pop();
		var added = names.map( function ( name ) {
			return categoryLink( name, live );
		} ).join( '\n' );
		if ( last ) {
			return text.slice( 0, last.end ) + '\n' + added + text.slice( last.end );
		}
		return text.slice( 0, found.end ).trimEnd() + '\n\n' + added + '\n' + text.slice( found.end );
	}

	// Outside articles, files, help and categories themselves, a page may be a draft.
	function takesCategories( namespace ) {
		var name = mw.config.get( 'wgFormattedNamespaces' )[ namespace ];
		var usual = mw.config.get( 'wgContentNamespaces' ).concat( [ 6, 12, CATEGORY ] );
		return usual.indexOf( namespace ) >= 0 && namespace !== 2 && namespace !== 118 && !/^(draft|entwurf)/i.test( name );
	}

	function save( api, edit ) {
		return api.postWithEditToken( Object.assign( { action: 'edit', assert: 'user', formatversion: 2 }, edit ) ).then(
			function ( reply ) {
				return reply.edit.result === 'Success' ? reply : $.Deferred().reject( reply.edit.result );
			}
		);
	}

	function accept( api, id, names ) {
		return api.get( {
			pageids: id, prop: 'info|revisions|categories', rvprop: 'ids|content', rvslots: 'main',
			cllimit: 'max', curtimestamp: true, formatversion: 2
		} ).then( function ( reply ) {
			var page = reply.query.pages[ 0 ];
			if ( !page.revisions || page.redirect || page.contentmodel !== 'wikitext' ) {
				return $.Deferred().reject( 'missingtitle' );
			}
			var text = page.revisions[ 0 ].slots.main.content, live = takesCategories( page.ns );
			var present = ( page.categories || [] ).map( function ( category ) {
				return nameIn( CATEGORY, category.title );
			} ).concat( survey( text ).links.map( function ( link ) {
				return link.live || !live ? link.name : null;
			} ) );
			var missing = names.filter( function ( name ) {
				return present.indexOf( name ) < 0;
			} );
			return !missing.length ? 'present' : save( api, {
				pageid: id, baserevid: page.revisions[ 0 ].revid, starttimestamp: reply.curtimestamp, nocreate: true,
				text: withCategories( live ? withoutTag( text ) : text, missing, live ),
				summary: say( 'accept-summary', { categories: links( missing ), report: '[[:' + settings.report + ']]' } )
			} ).then( function () {
				return live ? 'accepted' : 'accepted-draft';
			} );
		} );
	}

	function links( names ) {
		return names.map( function ( name ) {
			return categoryLink( name, false );
		} ).join( ' ' );
	}

	function reject( api, id, names, title ) {
		var page = '[[:' + title + ']]';
		return save( api, {
			title: settings.rejected, appendtext: '\n* ' + page + ' ' + links( names ) + ' (#' + id + ')',
			summary: say( 'reject-summary', { categories: links( names ), page: page } )
		} ).then( function () {
			return 'rejected';
		} );
	}

	function failure( code, reply ) {
		var known = { editconflict: 'conflict', missingtitle: 'gone', pagedeleted: 'gone', nosuchpageid: 'gone' }[ code ];
		return say( known || 'failed', { error: reply && reply.error && reply.error.info || code } );
	}

	// Anyone can edit the page, so each name is checked, and what is shown is made to match what would be saved.
	function choicesIn( $review ) {
		return $review.children( '.catscout-suggestion' ).toArray().map( function ( element ) {
			var name = nameIn( CATEGORY, 'Category:' + element.dataset.category );
			if ( !name ) {
				return null;
			}
			var box = new OO.ui.CheckboxInputWidget( { selected: true } );
			box.$input.attr( 'aria-label', name );
			$( element ).children( 'b' ).first().empty().append(
				$( '<a>' ).text( name ).attr( 'href', mw.util.getUrl( 'Category:' + name ) )
			);
			$( element ).wrapInner( '<div>' ).prepend( box.$element ).addClass( 'catscout-choice' );
			return { name: name, box: box, element: element };
		} ).filter( Boolean );
	}

	function addButtons( api, $review ) {
		var id = Number( $review.attr( 'data-page' ) ), title = mw.Title.newFromText( $review.attr( 'data-title' ) || '' );
		var open = id && title ? choicesIn( $review ) : [], busy = false;
		var $status = $( '<span>' ).attr( { role: 'status', tabindex: -1 } ).addClass( 'catscout-status' );

		function ticked() {
			return open.filter( function ( choice ) {
				return choice.box.isSelected();
			} );
		}

		function close( chosen, key, outcome ) {
			chosen.forEach( function ( choice ) {
				choice.box.setDisabled( true );
				choice.element.classList.add( 'catscout-' + key + 'ed' );
				open.splice( open.indexOf( choice ), 1 );
			} );
			$status.text( say( outcome ) );
			if ( !open.length ) {
				$status.trigger( 'focus' ).siblings().remove();
			}
		}

		function button( key, act, flag ) {
			var widget = new OO.ui.ButtonInputWidget( { label: say( key ), flags: [ flag ], classes: [ 'catscout-' + key ] } );
			widget.$input.attr( 'title', say( key + '-label', { page: title.getPrefixedText() } ) );
			return widget.on( 'click', function () {
				var chosen = ticked();
				if ( busy || !chosen.length ) {
					return;
				}
				busy = true;
				$status.text( '…' ).removeClass( 'error' );
				act( api, id, chosen.map( function ( choice ) {
					return choice.name;
				} ), title.getPrefixedText() ).then( close.bind( null, chosen, key ), function ( code, reply ) {
					$status.text( failure( code, reply ) ).addClass( 'error' );
				} ).always( function () {
					busy = false;
				} );
			} ).$element;
		}

		if ( open.length ) {
			$( '<div>' ).addClass( 'catscout-buttons' ).appendTo( $review )
				.append( button( 'accept', accept, 'progressive' ), button( 'reject', reject, 'destructive' ), $status );
		}
	}

	mw.hook( 'wikipage.content' ).add( function ( $content ) {
		var $reviews = $content.find( '.catscout-review' ).not( '.catscout-ready' ).addClass( 'catscout-ready' );
		if ( !$reviews.length || !mw.config.get( 'wgUserName' ) ) {
			return;
		}
		mw.loader.using( [ 'mediawiki.api', 'mediawiki.Title', 'mediawiki.util', 'oojs-ui-core' ] ).then( function () {
			var api = new mw.Api();
			mw.util.addCSS( STYLE );
			$reviews.each( function () {
				addButtons( api, $( this ) );
			} );
		} );
	} );
}() );
// </nowiki>
