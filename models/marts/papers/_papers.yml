models:
  - name: rpt_replication
    description: One row per figure that a paper publishes, beside ours under the paper's own protocol.
    data_tests: [{unique_key: {arguments: {columns: [paper, item]}}}]
    columns:
      - {name: paper, description: "IMF (WP/2025/168) or WB (WPS8117)."}
      - {name: item, description: "The figure, and where it stands in the paper. An item on trend growth is a second reading of the same figure."}
      - {name: published, description: "The paper's figure."}
      - {name: reproduced, description: "Our figure; null if the data for it are missing."}
      - {name: tolerance, description: "How far apart the two may be and still match."}
      - {name: verdict, description: "matches (within the tolerance), close (within three times it), differs, or needs data."}
      - {name: note, description: "The likely cause of a miss, the data needed, or where the paper's protocol looks ahead."}
