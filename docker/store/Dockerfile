# The official image runs as root, though it has a user for the purpose.
# Pinned by digest: tags are pushed anew, and later images call gosu, which works only for root.
FROM openlink/virtuoso-opensource-7:7.2.16@sha256:e7a5cd1915569d70d8363503dc62f6bf818b485f1501b230c7608cde8528c72d
RUN chown virtuoso:virtuoso /database /settings
USER virtuoso
