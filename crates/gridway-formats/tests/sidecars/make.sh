#!/usr/bin/env bash
# Makes the files in this folder with GDAL. They are about one row that holds 1, 2 and 3.
set -euo pipefail
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
printf 'P5 3 1 255\n\1\2\3' >"$work/row.pgm"

# A TIFF that says nothing but its values.
gdal_translate -q "$work/row.pgm" bare.tif

# A mask that hides the middle cell.
gdal_translate -q -a_nodata 2 bare.tif "$work/nodata.tif"
GDAL_TIFF_INTERNAL_MASK=NO gdal_translate -q -a_nodata none -mask mask,1 "$work/nodata.tif" "$work/masked.tif"
cp "$work/masked.tif.msk" middle.msk

# Nodata, a scale, an offset and a georeference, none of which a PGM can hold.
gdal_translate -q -of PNM -a_nodata 3 -a_scale 10 -a_offset 5 -a_srs EPSG:32613 -a_ullr 500000 4000030 500090 4000000 \
    bare.tif "$work/full.pgm"
cp "$work/full.pgm.aux.xml" full.aux.xml
