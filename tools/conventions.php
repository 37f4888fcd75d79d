<?php
/** Writes what MediaWiki knows about each of its languages as JSON. tools/conventions.py runs it. */

require_once getenv( 'MW_INSTALL_PATH' ) . '/maintenance/Maintenance.php';

class ExportConventions extends Maintenance {
	/** For each language with several scripts, the variant into which names are converted to be compared. */
	private const COMMON_VARIANT = [
		'zh' => 'zh-hans', 'gan' => 'gan-hans', 'wuu' => 'wuu-hans', 'sr' => 'sr-el', 'sh' => 'sh-latn',
		'uz' => 'uz-latn', 'tg' => 'tg-latn', 'crh' => 'crh-latn', 'iu' => 'ike-latn', 'shi' => 'shi-latn',
	];
	/** Cyrillic, Canadian syllabics, Tifinagh and Han. */
	private const SCRIPTS = [ [ 0x400, 0x4FF ], [ 0x1400, 0x167F ], [ 0x2D30, 0x2D7F ], [ 0x3400, 0x9FFF ] ];

	public function __construct() {
		parent::__construct();
		$this->addArg( 'file', 'Where to write the JSON' );
	}

	public function execute() {
		$services = $this->getServiceContainer();
		$languages = [];
		foreach ( glob( MW_INSTALL_PATH . '/languages/messages/Messages*.php' ) as $file ) {
			$code = strtolower( strtr( substr( basename( $file, '.php' ), strlen( 'Messages' ) ), '_', '-' ) );
			$language = $services->getLanguageFactory()->getRawLanguage( $code );
			$languages[$code] = [
				'tag' => strtolower( $language->getHtmlCode() ),
				'fallbacks' => $language->getFallbackLanguages(),
				'namespaces' => $language->getNamespaceIds(),
				'words' => $language->getMagicWords(),
				'letters' => (object)$this->letters( $language ),
			];
			$services->getLocalisationCache()->unloadAll();
		}
		file_put_contents( $this->getArg( 0 ), json_encode( $languages ) );
	}

	private function letters( $language ): array {
		$variant = self::COMMON_VARIANT[$language->getCode()] ?? null;
		if ( !$variant ) {
			return [];
		}
		$converter = $this->getServiceContainer()->getLanguageConverterFactory()->getLanguageConverter( $language );
		$letters = [];
		foreach ( self::SCRIPTS as [ $first, $last ] ) {
			foreach ( array_map( 'mb_chr', range( $first, $last ) ) as $letter ) {
				$converted = $converter->translate( $letter, $variant );
				if ( $converted !== $letter ) {
					$letters[$letter] = $converted;
				}
			}
		}
		return $letters;
	}
}

$maintClass = ExportConventions::class;
require_once RUN_MAINTENANCE_IF_MAIN;
