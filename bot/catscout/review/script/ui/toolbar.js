// The bar at the foot of a report: the keys, and applying many rows at once.

const { Batch, latestBatch } = require( '../deciding/batch.js' );
const { explain } = require( '../deciding/review.js' );
const { say } = require( '../words.js' );
const { box, button, checkbox, element, fill, keepingFocus, pageLink } = require( './elements.js' );
const { legend } = require( './keys.js' );

function progressText( batch ) {
	const count = batch.done.length;
	const total = batch.reviews.length;
	const sentences = [ say( batch.isUndo ? 'batch-undone' : 'batch-applied', { count, total } ) ];
	if ( !batch.isRunning && count + batch.passedOver.length < total ) {
		sentences.push( say( 'batch-stopped' ) );
	}
	if ( batch.fault ) {
		sentences.push( explain( batch.fault ) );
	}
	if ( batch.passedOver.length ) {
		sentences.push( say( 'batch-passed-over', { count: batch.passedOver.length } ) );
	}
	return sentences.join( ' ' );
}

function passedOverItem( { review, error } ) {
	return element( 'li', '', pageLink( review.title ), ' — ', explain( error ) );
}

class Toolbar {
	constructor( rows ) {
		this.rows = rows;
		this.batch = null;
		this.isRenderDue = false;
		this.$all = checkbox( ( isTicked ) => this.selectAll( isTicked ) );
		this.$apply = button( 'accept apply', '', () => this.applySelected() );
		this.$stop = button( 'reject stop', say( 'batch-stop' ), () => this.batch.stop() );
		this.$undo = button( 'undo-batch', '', () => this.start( this.undoable(), true ) );
		this.$progress = element( 'progress', 'progress' ).attr( 'aria-hidden', 'true' );
		this.$status = element( 'span', 'status' ).attr( 'role', 'status' );
		this.$passedOver = element( 'ul', 'passed-over' );
		const $selectAll = element( 'label', 'select-all', this.$all, say( 'select-all' ) );
		this.$element = box(
			'toolbar',
			element( 'div', 'buttons', $selectAll, this.$apply, this.$undo, this.$stop, this.$progress, this.$status ),
			legend(),
			this.$passedOver
		).attr( 'tabindex', -1 );
		rows.forEach( ( row ) => row.review.onChange( () => this.renderSoon() ) );
		this.render();
	}

	selected() {
		return this.rows.filter( ( row ) => row.isSelected && row.isShown() );
	}

	undoable() {
		return latestBatch( this.rows.map( ( row ) => row.review ) );
	}

	// Those with nothing ticked would only be passed over.
	applicable() {
		return this.rows.filter( ( row ) => row.review.ticked().length > 0 && row.isShown() );
	}

	selectAll( isTicked ) {
		const wanted = new Set( isTicked ? this.applicable() : [] );
		this.rows.forEach( ( row ) => row.select( wanted.has( row ) ) );
	}

	applySelected() {
		this.start( this.selected().map( ( row ) => row.review ), false );
	}

	start( reviews, isUndo ) {
		this.batch = new Batch( reviews, isUndo, () => {
			const handled = this.batch.done.concat( this.batch.passedOver.map( ( { review } ) => review ) );
			this.rows
				.filter( ( row ) => row.isSelected && handled.includes( row.review ) )
				.forEach( ( row ) => row.select( false ) );
			this.renderSoon();
		} );
		this.batch.run();
		keepingFocus( this.$element, () => this.render() );
	}

	// Fifty rows change at once while a report loads.
	renderSoon() {
		if ( !this.isRenderDue ) {
			this.isRenderDue = true;
			Promise.resolve().then( () => {
				this.isRenderDue = false;
				keepingFocus( this.$element, () => this.render() );
			} );
		}
	}

	render() {
		const { batch } = this;
		const isRunning = Boolean( batch && batch.isRunning );
		const count = this.selected().length;
		const undoable = this.undoable().length;
		const hasAll = count > 0 && this.applicable().every( ( row ) => row.isSelected );
		this.$all.prop( { checked: hasAll, indeterminate: count > 0 && !hasAll, disabled: isRunning } );
		this.$apply.text( say( 'batch-apply', { count } ) ).prop( 'hidden', isRunning || !count );
		this.$undo.text( say( 'batch-undo', { count: undoable } ) ).prop( 'hidden', isRunning || !undoable );
		this.$element.toggleClass( 'catscout-idle', !batch && !count );
		this.$stop.add( this.$progress ).prop( 'hidden', !isRunning );
		if ( batch ) {
			this.$progress.attr( { max: batch.reviews.length, value: batch.done.length + batch.passedOver.length } );
			this.$status.text( progressText( batch ) );
			fill( this.$passedOver, ...batch.passedOver.map( passedOverItem ) );
		}
	}
}

module.exports = { Toolbar };
