<?xml version="1.0"?>
<!--
Frontal faces. Trained by scripts/train_face_genki.py of detect-cli on the MPLab GENKI-4K
portraits (UC San Diego; boxes model-labelled) and background photos collected at face.urtho.net.
MIT licence; GENKI's makers ask for credit.
-->
<opencv_storage>
<cascade type_id="opencv-cascade-classifier">
<stageType>BOOST</stageType>
<featureType>HAAR</featureType>
<height>24</height>
<width>24</width>
<stageParams><maxWeakCount>125</maxWeakCount></stageParams>
<featureParams><maxCatCount>0</maxCatCount></featureParams>
<stageNum>10</stageNum>
<stages>
  <_><maxWeakCount>6</maxWeakCount><stageThreshold>-1.75481713e+00</stageThreshold><weakClassifiers>
    <_><internalNodes>0 -1 0 8.76357034e-02</internalNodes><leafValues>-9.22757089e-01 9.22757089e-01</leafValues></_>
    <_><internalNodes>0 -1 1 2.58638971e-02</internalNodes><leafValues>-9.55161989e-01 9.55161989e-01</leafValues></_>
    <_><internalNodes>0 -1 2 2.70894496e-03</internalNodes><leafValues>-6.48041248e-01 6.48041248e-01</leafValues></_>
    <_><internalNodes>0 -1 3 2.41843648e-02</internalNodes><leafValues>-5.66201746e-01 5.66201746e-01</leafValues></_>
    <_><internalNodes>0 -1 4 -3.31383049e-02</internalNodes><leafValues>4.94099796e-01 -4.94099796e-01</leafValues></_>
    <_><internalNodes>0 -1 5 4.32497216e-03</internalNodes><leafValues>-5.35462320e-01 5.35462320e-01</leafValues></_>
  </weakClassifiers></_>
  <_><maxWeakCount>12</maxWeakCount><stageThreshold>-1.49533379e+00</stageThreshold><weakClassifiers>
    <_><internalNodes>0 -1 6 5.23569360e-02</internalNodes><leafValues>-7.59661853e-01 7.59661853e-01</leafValues></_>
    <_><internalNodes>0 -1 7 6.17314130e-02</internalNodes><leafValues>-6.44482315e-01 6.44482315e-01</leafValues></_>
    <_><internalNodes>0 -1 8 6.08966174e-03</internalNodes><leafValues>-6.50282919e-01 6.50282919e-01</leafValues></_>
    <_><internalNodes>0 -1 9 5.58186471e-02</internalNodes><leafValues>-4.99366403e-01 4.99366403e-01</leafValues></_>
    <_><internalNodes>0 -1 10 1.74730346e-02</internalNodes><leafValues>-5.41666448e-01 5.41666448e-01</leafValues></_>
    <_><internalNodes>0 -1 11 2.39261449e-03</internalNodes><leafValues>-3.92363310e-01 3.92363310e-01</leafValues></_>
    <_><internalNodes>0 -1 12 6.76074112e-03</internalNodes><leafValues>-4.66446906e-01 4.66446906e-01</leafValues></_>
    <_><internalNodes>0 -1 13 3.64443287e-02</internalNodes><leafValues>-3.82344186e-01 3.82344186e-01</leafValues></_>
    <_><internalNodes>0 -1 14 4.95976186e-04</internalNodes><leafValues>-3.06124330e-01 3.06124330e-01</leafValues></_>
    <_><internalNodes>0 -1 15 3.25224176e-03</internalNodes><leafValues>-3.98573965e-01 3.98573965e-01</leafValues></_>
    <_><internalNodes>0 -1 16 2.01779362e-02</internalNodes><leafValues>-2.98204720e-01 2.98204720e-01</leafValues></_>
    <_><internalNodes>0 -1 17 -1.17613710e-01</internalNodes><leafValues>3.30188960e-01 -3.30188960e-01</leafValues></_>
  </weakClassifiers></_>
  <_><maxWeakCount>20</maxWeakCount><stageThreshold>-1.35048020e+00</stageThreshold><weakClassifiers>
    <_><internalNodes>0 -1 18 1.20614827e-01</internalNodes><leafValues>-7.09291041e-01 7.09291041e-01</leafValues></_>
    <_><internalNodes>0 -1 19 3.63458060e-02</internalNodes><leafValues>-4.98214930e-01 4.98214930e-01</leafValues></_>
    <_><internalNodes>0 -1 20 -2.19293833e-02</internalNodes><leafValues>4.61029977e-01 -4.61029977e-01</leafValues></_>
    <_><internalNodes>0 -1 21 1.82405263e-02</internalNodes><leafValues>-4.92577702e-01 4.92577702e-01</leafValues></_>
    <_><internalNodes>0 -1 22 2.02209018e-02</internalNodes><leafValues>-4.65685070e-01 4.65685070e-01</leafValues></_>
    <_><internalNodes>0 -1 23 1.48413808e-03</internalNodes><leafValues>-3.95070344e-01 3.95070344e-01</leafValues></_>
    <_><internalNodes>0 -1 24 2.37960834e-02</internalNodes><leafValues>-4.16276455e-01 4.16276455e-01</leafValues></_>
    <_><internalNodes>0 -1 25 3.67017393e-03</internalNodes><leafValues>-3.33621889e-01 3.33621889e-01</leafValues></_>
    <_><internalNodes>0 -1 26 2.05993629e-03</internalNodes><leafValues>-3.18919867e-01 3.18919867e-01</leafValues></_>
    <_><internalNodes>0 -1 27 -2.63855606e-03</internalNodes><leafValues>2.95583189e-01 -2.95583189e-01</leafValues></_>
    <_><internalNodes>0 -1 28 -1.03406422e-03</internalNodes><leafValues>3.72255057e-01 -3.72255057e-01</leafValues></_>
    <_><internalNodes>0 -1 29 4.76946356e-03</internalNodes><leafValues>-2.78983325e-01 2.78983325e-01</leafValues></_>
    <_><internalNodes>0 -1 30 -1.78464293e-01</internalNodes><leafValues>2.79608756e-01 -2.79608756e-01</leafValues></_>
    <_><internalNodes>0 -1 31 1.42330872e-02</internalNodes><leafValues>-3.18033665e-01 3.18033665e-01</leafValues></_>
    <_><internalNodes>0 -1 32 1.25450606e-03</internalNodes><leafValues>-2.60083169e-01 2.60083169e-01</leafValues></_>
    <_><internalNodes>0 -1 33 3.40260938e-02</internalNodes><leafValues>2.82316744e-01 -2.82316744e-01</leafValues></_>
    <_><internalNodes>0 -1 34 -2.33816821e-03</internalNodes><leafValues>2.81180680e-01 -2.81180680e-01</leafValues></_>
    <_><internalNodes>0 -1 35 1.15193546e-01</internalNodes><leafValues>-2.42743447e-01 2.42743447e-01</leafValues></_>
    <_><internalNodes>0 -1 36 4.34699468e-04</internalNodes><leafValues>-2.26719722e-01 2.26719722e-01</leafValues></_>
    <_><internalNodes>0 -1 37 5.97964099e-04</internalNodes><leafValues>-2.54996955e-01 2.54996955e-01</leafValues></_>
  </weakClassifiers></_>
  <_><maxWeakCount>30</maxWeakCount><stageThreshold>-1.17538905e+00</stageThreshold><weakClassifiers>
    <_><internalNodes>0 -1 38 1.43470332e-01</internalNodes><leafValues>-6.07130885e-01 6.07130885e-01</leafValues></_>
    <_><internalNodes>0 -1 39 3.95621918e-03</internalNodes><leafValues>-4.18217152e-01 4.18217152e-01</leafValues></_>
    <_><internalNodes>0 -1 40 4.43823524e-02</internalNodes><leafValues>-3.76790166e-01 3.76790166e-01</leafValues></_>
    <_><internalNodes>0 -1 41 4.24440671e-03</internalNodes><leafValues>-3.96901220e-01 3.96901220e-01</leafValues></_>
    <_><internalNodes>0 -1 42 -4.37491685e-02</internalNodes><leafValues>3.46442074e-01 -3.46442074e-01</leafValues></_>
    <_><internalNodes>0 -1 43 -2.17612218e-02</internalNodes><leafValues>3.10854882e-01 -3.10854882e-01</leafValues></_>
    <_><internalNodes>0 -1 44 7.91196362e-04</internalNodes><leafValues>-2.96786070e-01 2.96786070e-01</leafValues></_>
    <_><internalNodes>0 -1 45 1.04704755e-04</internalNodes><leafValues>-3.11454326e-01 3.11454326e-01</leafValues></_>
    <_><internalNodes>0 -1 46 -5.45816263e-03</internalNodes><leafValues>3.23603600e-01 -3.23603600e-01</leafValues></_>
    <_><internalNodes>0 -1 47 1.46913528e-03</internalNodes><leafValues>-3.30541402e-01 3.30541402e-01</leafValues></_>
    <_><internalNodes>0 -1 48 1.59116718e-03</internalNodes><leafValues>-2.83683330e-01 2.83683330e-01</leafValues></_>
    <_><internalNodes>0 -1 49 1.51999923e-03</internalNodes><leafValues>-2.59317398e-01 2.59317398e-01</leafValues></_>
    <_><internalNodes>0 -1 50 1.49175944e-03</internalNodes><leafValues>-2.81288296e-01 2.81288296e-01</leafValues></_>
    <_><internalNodes>0 -1 51 -1.95566961e-03</internalNodes><leafValues>2.69991547e-01 -2.69991547e-01</leafValues></_>
    <_><internalNodes>0 -1 52 6.87415828e-04</internalNodes><leafValues>-2.79222906e-01 2.79222906e-01</leafValues></_>
    <_><internalNodes>0 -1 53 4.02079051e-04</internalNodes><leafValues>-2.51338065e-01 2.51338065e-01</leafValues></_>
    <_><internalNodes>0 -1 54 1.43902292e-02</internalNodes><leafValues>-2.38714412e-01 2.38714412e-01</leafValues></_>
    <_><internalNodes>0 -1 55 3.89741035e-03</internalNodes><leafValues>-2.25375339e-01 2.25375339e-01</leafValues></_>
    <_><internalNodes>0 -1 56 6.29565269e-02</internalNodes><leafValues>-2.28266343e-01 2.28266343e-01</leafValues></_>
    <_><internalNodes>0 -1 57 -1.16095036e-01</internalNodes><leafValues>2.73429871e-01 -2.73429871e-01</leafValues></_>
    <_><internalNodes>0 -1 58 8.32704231e-02</internalNodes><leafValues>-2.25285947e-01 2.25285947e-01</leafValues></_>
    <_><internalNodes>0 -1 59 2.99537845e-04</internalNodes><leafValues>-2.23031595e-01 2.23031595e-01</leafValues></_>
    <_><internalNodes>0 -1 60 2.91348435e-02</internalNodes><leafValues>2.27765098e-01 -2.27765098e-01</leafValues></_>
    <_><internalNodes>0 -1 61 3.12366690e-02</internalNodes><leafValues>-2.35596105e-01 2.35596105e-01</leafValues></_>
    <_><internalNodes>0 -1 62 2.99800327e-03</internalNodes><leafValues>-2.09565043e-01 2.09565043e-01</leafValues></_>
    <_><internalNodes>0 -1 63 -2.33478025e-01</internalNodes><leafValues>2.19927132e-01 -2.19927132e-01</leafValues></_>
    <_><internalNodes>0 -1 64 5.63406944e-03</internalNodes><leafValues>-2.11459100e-01 2.11459100e-01</leafValues></_>
    <_><internalNodes>0 -1 65 -2.16472530e-04</internalNodes><leafValues>2.08867565e-01 -2.08867565e-01</leafValues></_>
    <_><internalNodes>0 -1 66 -5.67514030e-03</internalNodes><leafValues>2.05062211e-01 -2.05062211e-01</leafValues></_>
    <_><internalNodes>0 -1 67 3.81468120e-03</internalNodes><leafValues>-1.98999494e-01 1.98999494e-01</leafValues></_>
  </weakClassifiers></_>
  <_><maxWeakCount>45</maxWeakCount><stageThreshold>-1.77257791e-01</stageThreshold><weakClassifiers>
    <_><internalNodes>0 -1 68 9.28384736e-02</internalNodes><leafValues>-5.50886869e-01 5.50886869e-01</leafValues></_>
    <_><internalNodes>0 -1 69 6.46904286e-04</internalNodes><leafValues>-3.35067540e-01 3.35067540e-01</leafValues></_>
    <_><internalNodes>0 -1 70 6.54270174e-03</internalNodes><leafValues>-3.97978932e-01 3.97978932e-01</leafValues></_>
    <_><internalNodes>0 -1 71 5.55809122e-03</internalNodes><leafValues>-3.25738132e-01 3.25738132e-01</leafValues></_>
    <_><internalNodes>0 -1 72 1.52968022e-03</internalNodes><leafValues>-3.20156097e-01 3.20156097e-01</leafValues></_>
    <_><internalNodes>0 -1 73 7.77994923e-04</internalNodes><leafValues>-2.97114521e-01 2.97114521e-01</leafValues></_>
    <_><internalNodes>0 -1 74 -5.98708801e-02</internalNodes><leafValues>2.96961397e-01 -2.96961397e-01</leafValues></_>
    <_><internalNodes>0 -1 75 4.32076771e-03</internalNodes><leafValues>-3.02079707e-01 3.02079707e-01</leafValues></_>
    <_><internalNodes>0 -1 76 -1.22623751e-02</internalNodes><leafValues>3.00688356e-01 -3.00688356e-01</leafValues></_>
    <_><internalNodes>0 -1 77 -1.07780064e-03</internalNodes><leafValues>2.37365574e-01 -2.37365574e-01</leafValues></_>
    <_><internalNodes>0 -1 78 6.78440407e-02</internalNodes><leafValues>-2.61668503e-01 2.61668503e-01</leafValues></_>
    <_><internalNodes>0 -1 79 -2.95893475e-03</internalNodes><leafValues>2.36184463e-01 -2.36184463e-01</leafValues></_>
    <_><internalNodes>0 -1 80 1.20270373e-02</internalNodes><leafValues>-2.41213828e-01 2.41213828e-01</leafValues></_>
    <_><internalNodes>0 -1 81 2.37040997e-01</internalNodes><leafValues>-2.31139421e-01 2.31139421e-01</leafValues></_>
    <_><internalNodes>0 -1 82 1.37202637e-02</internalNodes><leafValues>-2.74063855e-01 2.74063855e-01</leafValues></_>
    <_><internalNodes>0 -1 83 3.15184556e-02</internalNodes><leafValues>-2.37302169e-01 2.37302169e-01</leafValues></_>
    <_><internalNodes>0 -1 84 -1.53826594e-01</internalNodes><leafValues>2.46137589e-01 -2.46137589e-01</leafValues></_>
    <_><internalNodes>0 -1 85 7.24765062e-02</internalNodes><leafValues>-2.28058651e-01 2.28058651e-01</leafValues></_>
    <_><internalNodes>0 -1 86 1.16879232e-02</internalNodes><leafValues>-2.26594791e-01 2.26594791e-01</leafValues></_>
    <_><internalNodes>0 -1 87 1.87505446e-02</internalNodes><leafValues>2.18209609e-01 -2.18209609e-01</leafValues></_>
    <_><internalNodes>0 -1 88 2.58244283e-04</internalNodes><leafValues>-2.15524137e-01 2.15524137e-01</leafValues></_>
    <_><internalNodes>0 -1 89 -1.07792133e-04</internalNodes><leafValues>2.31837600e-01 -2.31837600e-01</leafValues></_>
    <_><internalNodes>0 -1 90 1.15518074e-03</internalNodes><leafValues>-2.07975447e-01 2.07975447e-01</leafValues></_>
    <_><internalNodes>0 -1 91 4.96260531e-04</internalNodes><leafValues>-2.13508144e-01 2.13508144e-01</leafValues></_>
    <_><internalNodes>0 -1 92 -3.66402902e-02</internalNodes><leafValues>1.99303523e-01 -1.99303523e-01</leafValues></_>
    <_><internalNodes>0 -1 93 -9.88599495e-05</internalNodes><leafValues>2.11723775e-01 -2.11723775e-01</leafValues></_>
    <_><internalNodes>0 -1 94 -2.07341462e-03</internalNodes><leafValues>-1.85059637e-01 1.85059637e-01</leafValues></_>
    <_><internalNodes>0 -1 95 9.39853373e-04</internalNodes><leafValues>-1.87700570e-01 1.87700570e-01</leafValues></_>
    <_><internalNodes>0 -1 96 -4.14202780e-01</internalNodes><leafValues>1.92676038e-01 -1.92676038e-01</leafValues></_>
    <_><internalNodes>0 -1 97 -4.74417866e-05</internalNodes><leafValues>2.02506378e-01 -2.02506378e-01</leafValues></_>
    <_><internalNodes>0 -1 98 -6.97856629e-03</internalNodes><leafValues>-2.02962562e-01 2.02962562e-01</leafValues></_>
    <_><internalNodes>0 -1 99 5.00369992e-04</internalNodes><leafValues>-2.00847611e-01 2.00847611e-01</leafValues></_>
    <_><internalNodes>0 -1 100 2.92647351e-02</internalNodes><leafValues>2.01167822e-01 -2.01167822e-01</leafValues></_>
    <_><internalNodes>0 -1 101 3.68429202e-04</internalNodes><leafValues>-1.64099038e-01 1.64099038e-01</leafValues></_>
    <_><internalNodes>0 -1 102 -1.01071654e-03</internalNodes><leafValues>-1.68647915e-01 1.68647915e-01</leafValues></_>
    <_><internalNodes>0 -1 103 1.07353390e-03</internalNodes><leafValues>1.73182324e-01 -1.73182324e-01</leafValues></_>
    <_><internalNodes>0 -1 104 6.92285073e-04</internalNodes><leafValues>-1.83642760e-01 1.83642760e-01</leafValues></_>
    <_><internalNodes>0 -1 105 5.87898009e-02</internalNodes><leafValues>1.85941786e-01 -1.85941786e-01</leafValues></_>
    <_><internalNodes>0 -1 106 -3.21869273e-04</internalNodes><leafValues>1.78587809e-01 -1.78587809e-01</leafValues></_>
    <_><internalNodes>0 -1 107 2.01816354e-02</internalNodes><leafValues>-1.67867839e-01 1.67867839e-01</leafValues></_>
    <_><internalNodes>0 -1 108 -8.71502620e-04</internalNodes><leafValues>1.80994555e-01 -1.80994555e-01</leafValues></_>
    <_><internalNodes>0 -1 109 -1.79025426e-03</internalNodes><leafValues>-1.88567087e-01 1.88567087e-01</leafValues></_>
    <_><internalNodes>0 -1 110 1.93384814e-03</internalNodes><leafValues>1.73552170e-01 -1.73552170e-01</leafValues></_>
    <_><internalNodes>0 -1 111 4.11617309e-02</internalNodes><leafValues>1.72689393e-01 -1.72689393e-01</leafValues></_>
    <_><internalNodes>0 -1 112 -3.43670361e-02</internalNodes><leafValues>1.97581470e-01 -1.97581470e-01</leafValues></_>
  </weakClassifiers></_>
  <_><maxWeakCount>60</maxWeakCount><stageThreshold>4.39619392e-01</stageThreshold><weakClassifiers>
    <_><internalNodes>0 -1 113 4.62739050e-01</internalNodes><leafValues>-4.93029207e-01 4.93029207e-01</leafValues></_>
    <_><internalNodes>0 -1 114 3.54514387e-03</internalNodes><leafValues>-3.48670900e-01 3.48670900e-01</leafValues></_>
    <_><internalNodes>0 -1 115 2.86836103e-02</internalNodes><leafValues>-3.32020134e-01 3.32020134e-01</leafValues></_>
    <_><internalNodes>0 -1 116 -7.55615393e-03</internalNodes><leafValues>3.04989159e-01 -3.04989159e-01</leafValues></_>
    <_><internalNodes>0 -1 117 4.48829867e-02</internalNodes><leafValues>-2.91021764e-01 2.91021764e-01</leafValues></_>
    <_><internalNodes>0 -1 118 -1.76627759e-03</internalNodes><leafValues>2.96199441e-01 -2.96199441e-01</leafValues></_>
    <_><internalNodes>0 -1 119 -6.36326440e-04</internalNodes><leafValues>3.31733674e-01 -3.31733674e-01</leafValues></_>
    <_><internalNodes>0 -1 120 -9.80695151e-03</internalNodes><leafValues>2.36417606e-01 -2.36417606e-01</leafValues></_>
    <_><internalNodes>0 -1 121 4.01938930e-02</internalNodes><leafValues>-2.73118407e-01 2.73118407e-01</leafValues></_>
    <_><internalNodes>0 -1 122 -1.77408662e-03</internalNodes><leafValues>2.52062529e-01 -2.52062529e-01</leafValues></_>
    <_><internalNodes>0 -1 123 7.21372385e-03</internalNodes><leafValues>-2.40158811e-01 2.40158811e-01</leafValues></_>
    <_><internalNodes>0 -1 124 3.20845507e-02</internalNodes><leafValues>-2.53081381e-01 2.53081381e-01</leafValues></_>
    <_><internalNodes>0 -1 125 9.52161197e-03</internalNodes><leafValues>-2.62449652e-01 2.62449652e-01</leafValues></_>
    <_><internalNodes>0 -1 126 7.36171100e-03</internalNodes><leafValues>-2.35064015e-01 2.35064015e-01</leafValues></_>
    <_><internalNodes>0 -1 127 8.62406683e-04</internalNodes><leafValues>-1.85482740e-01 1.85482740e-01</leafValues></_>
    <_><internalNodes>0 -1 128 -1.00566307e-03</internalNodes><leafValues>2.12399974e-01 -2.12399974e-01</leafValues></_>
    <_><internalNodes>0 -1 129 9.04628728e-03</internalNodes><leafValues>1.93629056e-01 -1.93629056e-01</leafValues></_>
    <_><internalNodes>0 -1 130 -2.91004573e-04</internalNodes><leafValues>2.04517558e-01 -2.04517558e-01</leafValues></_>
    <_><internalNodes>0 -1 131 1.31343870e-06</internalNodes><leafValues>-1.90968439e-01 1.90968439e-01</leafValues></_>
    <_><internalNodes>0 -1 132 5.57715190e-04</internalNodes><leafValues>-2.02128813e-01 2.02128813e-01</leafValues></_>
    <_><internalNodes>0 -1 133 2.64900118e-01</internalNodes><leafValues>-1.77138060e-01 1.77138060e-01</leafValues></_>
    <_><internalNodes>0 -1 134 -1.88036218e-01</internalNodes><leafValues>1.92398444e-01 -1.92398444e-01</leafValues></_>
    <_><internalNodes>0 -1 135 -2.27216119e-03</internalNodes><leafValues>1.96249112e-01 -1.96249112e-01</leafValues></_>
    <_><internalNodes>0 -1 136 1.21565955e-03</internalNodes><leafValues>-1.76239371e-01 1.76239371e-01</leafValues></_>
    <_><internalNodes>0 -1 137 1.40001226e-04</internalNodes><leafValues>-1.86863691e-01 1.86863691e-01</leafValues></_>
    <_><internalNodes>0 -1 138 5.72094545e-02</internalNodes><leafValues>-1.79420158e-01 1.79420158e-01</leafValues></_>
    <_><internalNodes>0 -1 139 -3.91473994e-03</internalNodes><leafValues>1.98464409e-01 -1.98464409e-01</leafValues></_>
    <_><internalNodes>0 -1 140 2.13021077e-02</internalNodes><leafValues>-1.73671290e-01 1.73671290e-01</leafValues></_>
    <_><internalNodes>0 -1 141 1.32140261e-03</internalNodes><leafValues>-1.84272766e-01 1.84272766e-01</leafValues></_>
    <_><internalNodes>0 -1 142 -4.11876477e-02</internalNodes><leafValues>-1.71196669e-01 1.71196669e-01</leafValues></_>
    <_><internalNodes>0 -1 143 1.39538366e-02</internalNodes><leafValues>1.90240085e-01 -1.90240085e-01</leafValues></_>
    <_><internalNodes>0 -1 144 -6.43716753e-02</internalNodes><leafValues>1.71591952e-01 -1.71591952e-01</leafValues></_>
    <_><internalNodes>0 -1 145 4.27675841e-04</internalNodes><leafValues>-1.74469814e-01 1.74469814e-01</leafValues></_>
    <_><internalNodes>0 -1 146 -3.04554869e-05</internalNodes><leafValues>1.87173516e-01 -1.87173516e-01</leafValues></_>
    <_><internalNodes>0 -1 147 1.62969008e-02</internalNodes><leafValues>-1.68577313e-01 1.68577313e-01</leafValues></_>
    <_><internalNodes>0 -1 148 1.37194793e-03</internalNodes><leafValues>-1.75985038e-01 1.75985038e-01</leafValues></_>
    <_><internalNodes>0 -1 149 -1.01011060e-03</internalNodes><leafValues>1.75684974e-01 -1.75684974e-01</leafValues></_>
    <_><internalNodes>0 -1 150 -4.30819899e-04</internalNodes><leafValues>-1.50878012e-01 1.50878012e-01</leafValues></_>
    <_><internalNodes>0 -1 151 5.63791171e-02</internalNodes><leafValues>1.62401453e-01 -1.62401453e-01</leafValues></_>
    <_><internalNodes>0 -1 152 -5.63631416e-04</internalNodes><leafValues>-1.73098147e-01 1.73098147e-01</leafValues></_>
    <_><internalNodes>0 -1 153 2.87179346e-03</internalNodes><leafValues>1.67446658e-01 -1.67446658e-01</leafValues></_>
    <_><internalNodes>0 -1 154 -4.47983947e-03</internalNodes><leafValues>-1.70773447e-01 1.70773447e-01</leafValues></_>
    <_><internalNodes>0 -1 155 2.66177580e-03</internalNodes><leafValues>-1.65787429e-01 1.65787429e-01</leafValues></_>
    <_><internalNodes>0 -1 156 8.51704273e-04</internalNodes><leafValues>-1.79202110e-01 1.79202110e-01</leafValues></_>
    <_><internalNodes>0 -1 157 1.39001861e-01</internalNodes><leafValues>-1.78098425e-01 1.78098425e-01</leafValues></_>
    <_><internalNodes>0 -1 158 -1.15225569e-03</internalNodes><leafValues>1.62375614e-01 -1.62375614e-01</leafValues></_>
    <_><internalNodes>0 -1 159 2.79495004e-03</internalNodes><leafValues>-1.70360222e-01 1.70360222e-01</leafValues></_>
    <_><internalNodes>0 -1 160 3.47947963e-02</internalNodes><leafValues>1.53856725e-01 -1.53856725e-01</leafValues></_>
    <_><internalNodes>0 -1 161 3.09025549e-04</internalNodes><leafValues>-1.67130157e-01 1.67130157e-01</leafValues></_>
    <_><internalNodes>0 -1 162 1.66804288e-02</internalNodes><leafValues>-1.68035239e-01 1.68035239e-01</leafValues></_>
    <_><internalNodes>0 -1 163 1.18732177e-01</internalNodes><leafValues>-1.46941751e-01 1.46941751e-01</leafValues></_>
    <_><internalNodes>0 -1 164 -2.32626796e-02</internalNodes><leafValues>-1.59124032e-01 1.59124032e-01</leafValues></_>
    <_><internalNodes>0 -1 165 -2.78620212e-03</internalNodes><leafValues>-1.54951066e-01 1.54951066e-01</leafValues></_>
    <_><internalNodes>0 -1 166 -6.13825675e-03</internalNodes><leafValues>1.82264641e-01 -1.82264641e-01</leafValues></_>
    <_><internalNodes>0 -1 167 -1.41068008e-02</internalNodes><leafValues>-1.75071433e-01 1.75071433e-01</leafValues></_>
    <_><internalNodes>0 -1 168 -3.58136185e-03</internalNodes><leafValues>1.64984509e-01 -1.64984509e-01</leafValues></_>
    <_><internalNodes>0 -1 169 7.20976270e-04</internalNodes><leafValues>1.65049836e-01 -1.65049836e-01</leafValues></_>
    <_><internalNodes>0 -1 170 -2.30415841e-03</internalNodes><leafValues>1.52115613e-01 -1.52115613e-01</leafValues></_>
    <_><internalNodes>0 -1 171 -6.91313371e-02</internalNodes><leafValues>-1.46212891e-01 1.46212891e-01</leafValues></_>
    <_><internalNodes>0 -1 172 -4.08200771e-01</internalNodes><leafValues>1.36013046e-01 -1.36013046e-01</leafValues></_>
  </weakClassifiers></_>
  <_><maxWeakCount>80</maxWeakCount><stageThreshold>6.86766624e-01</stageThreshold><weakClassifiers>
    <_><internalNodes>0 -1 173 -1.00695066e-01</internalNodes><leafValues>4.15012777e-01 -4.15012777e-01</leafValues></_>
    <_><internalNodes>0 -1 174 9.40473527e-02</internalNodes><leafValues>-3.27416688e-01 3.27416688e-01</leafValues></_>
    <_><internalNodes>0 -1 175 -1.70952547e-03</internalNodes><leafValues>2.89567590e-01 -2.89567590e-01</leafValues></_>
    <_><internalNodes>0 -1 176 3.55522148e-03</internalNodes><leafValues>-3.01669538e-01 3.01669538e-01</leafValues></_>
    <_><internalNodes>0 -1 177 2.11575516e-02</internalNodes><leafValues>-2.72940129e-01 2.72940129e-01</leafValues></_>
    <_><internalNodes>0 -1 178 2.31334493e-02</internalNodes><leafValues>-2.25993231e-01 2.25993231e-01</leafValues></_>
    <_><internalNodes>0 -1 179 7.26106949e-03</internalNodes><leafValues>-2.29640305e-01 2.29640305e-01</leafValues></_>
    <_><internalNodes>0 -1 180 6.72707893e-03</internalNodes><leafValues>-2.31300712e-01 2.31300712e-01</leafValues></_>
    <_><internalNodes>0 -1 181 2.27459427e-03</internalNodes><leafValues>-2.17921212e-01 2.17921212e-01</leafValues></_>
    <_><internalNodes>0 -1 182 -2.19827960e-03</internalNodes><leafValues>1.87259942e-01 -1.87259942e-01</leafValues></_>
    <_><internalNodes>0 -1 183 3.28809302e-03</internalNodes><leafValues>-2.04886004e-01 2.04886004e-01</leafValues></_>
    <_><internalNodes>0 -1 184 4.43617487e-03</internalNodes><leafValues>-1.95040807e-01 1.95040807e-01</leafValues></_>
    <_><internalNodes>0 -1 185 -1.10775058e-03</internalNodes><leafValues>1.99139148e-01 -1.99139148e-01</leafValues></_>
    <_><internalNodes>0 -1 186 -5.17908996e-03</internalNodes><leafValues>-1.73824757e-01 1.73824757e-01</leafValues></_>
    <_><internalNodes>0 -1 187 -6.63445797e-04</internalNodes><leafValues>-1.90875739e-01 1.90875739e-01</leafValues></_>
    <_><internalNodes>0 -1 188 2.11464358e-04</internalNodes><leafValues>-1.92517683e-01 1.92517683e-01</leafValues></_>
    <_><internalNodes>0 -1 189 -1.60239695e-04</internalNodes><leafValues>1.78278759e-01 -1.78278759e-01</leafValues></_>
    <_><internalNodes>0 -1 190 3.40144732e-03</internalNodes><leafValues>-1.88913465e-01 1.88913465e-01</leafValues></_>
    <_><internalNodes>0 -1 191 9.53855366e-02</internalNodes><leafValues>-1.80724204e-01 1.80724204e-01</leafValues></_>
    <_><internalNodes>0 -1 192 6.45991135e-03</internalNodes><leafValues>1.62816927e-01 -1.62816927e-01</leafValues></_>
    <_><internalNodes>0 -1 193 1.58724245e-02</internalNodes><leafValues>-1.92116514e-01 1.92116514e-01</leafValues></_>
    <_><internalNodes>0 -1 194 1.09593500e-03</internalNodes><leafValues>1.60807773e-01 -1.60807773e-01</leafValues></_>
    <_><internalNodes>0 -1 195 4.45920927e-03</internalNodes><leafValues>1.75516590e-01 -1.75516590e-01</leafValues></_>
    <_><internalNodes>0 -1 196 -4.65802709e-03</internalNodes><leafValues>1.90928563e-01 -1.90928563e-01</leafValues></_>
    <_><internalNodes>0 -1 197 2.66466080e-03</internalNodes><leafValues>1.62386209e-01 -1.62386209e-01</leafValues></_>
    <_><internalNodes>0 -1 198 8.22262256e-04</internalNodes><leafValues>-1.77676767e-01 1.77676767e-01</leafValues></_>
    <_><internalNodes>0 -1 199 4.77374560e-04</internalNodes><leafValues>1.85092747e-01 -1.85092747e-01</leafValues></_>
    <_><internalNodes>0 -1 200 1.93827655e-04</internalNodes><leafValues>-1.60370678e-01 1.60370678e-01</leafValues></_>
    <_><internalNodes>0 -1 201 7.71829113e-03</internalNodes><leafValues>-1.85220078e-01 1.85220078e-01</leafValues></_>
    <_><internalNodes>0 -1 202 -1.66766793e-01</internalNodes><leafValues>1.51404619e-01 -1.51404619e-01</leafValues></_>
    <_><internalNodes>0 -1 203 4.94870590e-03</internalNodes><leafValues>-1.63601935e-01 1.63601935e-01</leafValues></_>
    <_><internalNodes>0 -1 204 -2.68893922e-03</internalNodes><leafValues>1.78455651e-01 -1.78455651e-01</leafValues></_>
    <_><internalNodes>0 -1 205 -3.85145657e-02</internalNodes><leafValues>1.65392354e-01 -1.65392354e-01</leafValues></_>
    <_><internalNodes>0 -1 206 4.46575791e-01</internalNodes><leafValues>-1.53591871e-01 1.53591871e-01</leafValues></_>
    <_><internalNodes>0 -1 207 2.22684327e-03</internalNodes><leafValues>-1.68095037e-01 1.68095037e-01</leafValues></_>
    <_><internalNodes>0 -1 208 2.11490807e-03</internalNodes><leafValues>1.74610272e-01 -1.74610272e-01</leafValues></_>
    <_><internalNodes>0 -1 209 3.32708540e-03</internalNodes><leafValues>-1.79858238e-01 1.79858238e-01</leafValues></_>
    <_><internalNodes>0 -1 210 5.97698148e-04</internalNodes><leafValues>-1.67079970e-01 1.67079970e-01</leafValues></_>
    <_><internalNodes>0 -1 211 1.04366941e-03</internalNodes><leafValues>-1.75619110e-01 1.75619110e-01</leafValues></_>
    <_><internalNodes>0 -1 212 2.92996154e-03</internalNodes><leafValues>-1.84620962e-01 1.84620962e-01</leafValues></_>
    <_><internalNodes>0 -1 213 4.91687516e-03</internalNodes><leafValues>1.72183886e-01 -1.72183886e-01</leafValues></_>
    <_><internalNodes>0 -1 214 8.57959734e-04</internalNodes><leafValues>-1.65492415e-01 1.65492415e-01</leafValues></_>
    <_><internalNodes>0 -1 215 8.00940022e-02</internalNodes><leafValues>-1.42215401e-01 1.42215401e-01</leafValues></_>
    <_><internalNodes>0 -1 216 9.28095949e-04</internalNodes><leafValues>1.53836533e-01 -1.53836533e-01</leafValues></_>
    <_><internalNodes>0 -1 217 2.95419935e-02</internalNodes><leafValues>-1.50077417e-01 1.50077417e-01</leafValues></_>
    <_><internalNodes>0 -1 218 -2.06358135e-02</internalNodes><leafValues>-1.49240032e-01 1.49240032e-01</leafValues></_>
    <_><internalNodes>0 -1 219 -1.19376823e-03</internalNodes><leafValues>1.42757118e-01 -1.42757118e-01</leafValues></_>
    <_><internalNodes>0 -1 220 3.53739737e-03</internalNodes><leafValues>1.44602433e-01 -1.44602433e-01</leafValues></_>
    <_><internalNodes>0 -1 221 7.10824318e-03</internalNodes><leafValues>-1.56108826e-01 1.56108826e-01</leafValues></_>
    <_><internalNodes>0 -1 222 -1.21171504e-01</internalNodes><leafValues>-1.59626842e-01 1.59626842e-01</leafValues></_>
    <_><internalNodes>0 -1 223 -3.93871265e-03</internalNodes><leafValues>-1.59683377e-01 1.59683377e-01</leafValues></_>
    <_><internalNodes>0 -1 224 -8.25724285e-03</internalNodes><leafValues>-1.60803795e-01 1.60803795e-01</leafValues></_>
    <_><internalNodes>0 -1 225 1.48894638e-03</internalNodes><leafValues>-1.40301213e-01 1.40301213e-01</leafValues></_>
    <_><internalNodes>0 -1 226 -4.01649333e-04</internalNodes><leafValues>1.42005190e-01 -1.42005190e-01</leafValues></_>
    <_><internalNodes>0 -1 227 -5.86637557e-02</internalNodes><leafValues>1.24696158e-01 -1.24696158e-01</leafValues></_>
    <_><internalNodes>0 -1 228 -4.23627406e-01</internalNodes><leafValues>1.44444525e-01 -1.44444525e-01</leafValues></_>
    <_><internalNodes>0 -1 229 2.07902089e-01</internalNodes><leafValues>-1.35199681e-01 1.35199681e-01</leafValues></_>
    <_><internalNodes>0 -1 230 2.11114921e-02</internalNodes><leafValues>-1.37446478e-01 1.37446478e-01</leafValues></_>
    <_><internalNodes>0 -1 231 2.18263036e-03</internalNodes><leafValues>-1.59116030e-01 1.59116030e-01</leafValues></_>
    <_><internalNodes>0 -1 232 2.28490261e-03</internalNodes><leafValues>-1.37040257e-01 1.37040257e-01</leafValues></_>
    <_><internalNodes>0 -1 233 1.80694815e-02</internalNodes><leafValues>1.20412603e-01 -1.20412603e-01</leafValues></_>
    <_><internalNodes>0 -1 234 -4.07059852e-04</internalNodes><leafValues>1.42339289e-01 -1.42339289e-01</leafValues></_>
    <_><internalNodes>0 -1 235 1.55421672e-03</internalNodes><leafValues>1.31216824e-01 -1.31216824e-01</leafValues></_>
    <_><internalNodes>0 -1 236 1.54252315e-03</internalNodes><leafValues>-1.34239033e-01 1.34239033e-01</leafValues></_>
    <_><internalNodes>0 -1 237 -5.84585825e-03</internalNodes><leafValues>-1.37517095e-01 1.37517095e-01</leafValues></_>
    <_><internalNodes>0 -1 238 1.56317349e-03</internalNodes><leafValues>1.59737155e-01 -1.59737155e-01</leafValues></_>
    <_><internalNodes>0 -1 239 -7.06984289e-03</internalNodes><leafValues>-1.44160494e-01 1.44160494e-01</leafValues></_>
    <_><internalNodes>0 -1 240 2.81603192e-03</internalNodes><leafValues>1.45877779e-01 -1.45877779e-01</leafValues></_>
    <_><internalNodes>0 -1 241 4.23036428e-04</internalNodes><leafValues>-1.46989763e-01 1.46989763e-01</leafValues></_>
    <_><internalNodes>0 -1 242 4.38685901e-02</internalNodes><leafValues>-1.30031109e-01 1.30031109e-01</leafValues></_>
    <_><internalNodes>0 -1 243 -3.36462562e-03</internalNodes><leafValues>-1.52467564e-01 1.52467564e-01</leafValues></_>
    <_><internalNodes>0 -1 244 -9.75707546e-03</internalNodes><leafValues>1.23634912e-01 -1.23634912e-01</leafValues></_>
    <_><internalNodes>0 -1 245 1.12410569e-04</internalNodes><leafValues>-1.45292670e-01 1.45292670e-01</leafValues></_>
    <_><internalNodes>0 -1 246 1.56430784e-03</internalNodes><leafValues>1.34430140e-01 -1.34430140e-01</leafValues></_>
    <_><internalNodes>0 -1 247 -1.99267361e-03</internalNodes><leafValues>1.39525160e-01 -1.39525160e-01</leafValues></_>
    <_><internalNodes>0 -1 248 -5.03931716e-02</internalNodes><leafValues>-1.29648507e-01 1.29648507e-01</leafValues></_>
    <_><internalNodes>0 -1 249 -1.81555501e-04</internalNodes><leafValues>1.30868793e-01 -1.30868793e-01</leafValues></_>
    <_><internalNodes>0 -1 250 1.57732901e-03</internalNodes><leafValues>1.40771300e-01 -1.40771300e-01</leafValues></_>
    <_><internalNodes>0 -1 251 2.07140832e-03</internalNodes><leafValues>-1.55904129e-01 1.55904129e-01</leafValues></_>
    <_><internalNodes>0 -1 252 1.84056938e-01</internalNodes><leafValues>1.23830847e-01 -1.23830847e-01</leafValues></_>
  </weakClassifiers></_>
  <_><maxWeakCount>100</maxWeakCount><stageThreshold>1.76088166e+00</stageThreshold><weakClassifiers>
    <_><internalNodes>0 -1 253 4.04402256e-01</internalNodes><leafValues>-3.93115014e-01 3.93115014e-01</leafValues></_>
    <_><internalNodes>0 -1 254 3.01887747e-03</internalNodes><leafValues>-2.85506129e-01 2.85506129e-01</leafValues></_>
    <_><internalNodes>0 -1 255 1.92730464e-02</internalNodes><leafValues>-2.65986741e-01 2.65986741e-01</leafValues></_>
    <_><internalNodes>0 -1 256 3.09220981e-03</internalNodes><leafValues>-2.60869741e-01 2.60869741e-01</leafValues></_>
    <_><internalNodes>0 -1 257 2.17130519e-02</internalNodes><leafValues>-2.32269496e-01 2.32269496e-01</leafValues></_>
    <_><internalNodes>0 -1 258 1.09657720e-02</internalNodes><leafValues>-2.40389451e-01 2.40389451e-01</leafValues></_>
    <_><internalNodes>0 -1 259 -2.18495930e-04</internalNodes><leafValues>2.21902534e-01 -2.21902534e-01</leafValues></_>
    <_><internalNodes>0 -1 260 4.11824032e-04</internalNodes><leafValues>-2.29162157e-01 2.29162157e-01</leafValues></_>
    <_><internalNodes>0 -1 261 1.68616157e-02</internalNodes><leafValues>-2.36707062e-01 2.36707062e-01</leafValues></_>
    <_><internalNodes>0 -1 262 -5.01803413e-04</internalNodes><leafValues>2.01732948e-01 -2.01732948e-01</leafValues></_>
    <_><internalNodes>0 -1 263 7.70465136e-02</internalNodes><leafValues>-1.98383898e-01 1.98383898e-01</leafValues></_>
    <_><internalNodes>0 -1 264 2.75261141e-03</internalNodes><leafValues>-1.97690532e-01 1.97690532e-01</leafValues></_>
    <_><internalNodes>0 -1 265 -3.56417778e-03</internalNodes><leafValues>2.05319747e-01 -2.05319747e-01</leafValues></_>
    <_><internalNodes>0 -1 266 -8.51015467e-03</internalNodes><leafValues>2.08123848e-01 -2.08123848e-01</leafValues></_>
    <_><internalNodes>0 -1 267 1.09464675e-03</internalNodes><leafValues>-1.93463862e-01 1.93463862e-01</leafValues></_>
    <_><internalNodes>0 -1 268 -2.00548721e-03</internalNodes><leafValues>1.72645673e-01 -1.72645673e-01</leafValues></_>
    <_><internalNodes>0 -1 269 6.26132563e-02</internalNodes><leafValues>1.98562175e-01 -1.98562175e-01</leafValues></_>
    <_><internalNodes>0 -1 270 -3.95555457e-04</internalNodes><leafValues>1.92462817e-01 -1.92462817e-01</leafValues></_>
    <_><internalNodes>0 -1 271 -5.69464033e-03</internalNodes><leafValues>-1.67948931e-01 1.67948931e-01</leafValues></_>
    <_><internalNodes>0 -1 272 1.05533041e-02</internalNodes><leafValues>-1.77782282e-01 1.77782282e-01</leafValues></_>
    <_><internalNodes>0 -1 273 5.65779582e-03</internalNodes><leafValues>1.54100135e-01 -1.54100135e-01</leafValues></_>
    <_><internalNodes>0 -1 274 2.35642074e-03</internalNodes><leafValues>-1.59191102e-01 1.59191102e-01</leafValues></_>
    <_><internalNodes>0 -1 275 2.08473634e-02</internalNodes><leafValues>1.62217602e-01 -1.62217602e-01</leafValues></_>
    <_><internalNodes>0 -1 276 5.48558965e-05</internalNodes><leafValues>-1.63844809e-01 1.63844809e-01</leafValues></_>
    <_><internalNodes>0 -1 277 1.80948072e-03</internalNodes><leafValues>-1.66630685e-01 1.66630685e-01</leafValues></_>
    <_><internalNodes>0 -1 278 -4.04365025e-02</internalNodes><leafValues>1.56056777e-01 -1.56056777e-01</leafValues></_>
    <_><internalNodes>0 -1 279 2.82749010e-04</internalNodes><leafValues>-1.51281804e-01 1.51281804e-01</leafValues></_>
    <_><internalNodes>0 -1 280 -5.67971449e-03</internalNodes><leafValues>-1.67490795e-01 1.67490795e-01</leafValues></_>
    <_><internalNodes>0 -1 281 -1.58953958e-03</internalNodes><leafValues>-1.58080295e-01 1.58080295e-01</leafValues></_>
    <_><internalNodes>0 -1 282 2.51064054e-03</internalNodes><leafValues>-1.64463192e-01 1.64463192e-01</leafValues></_>
    <_><internalNodes>0 -1 283 2.67004013e-01</internalNodes><leafValues>-1.34276807e-01 1.34276807e-01</leafValues></_>
    <_><internalNodes>0 -1 284 -2.20748127e-01</internalNodes><leafValues>1.46944344e-01 -1.46944344e-01</leafValues></_>
    <_><internalNodes>0 -1 285 -9.77456686e-04</internalNodes><leafValues>-1.66753545e-01 1.66753545e-01</leafValues></_>
    <_><internalNodes>0 -1 286 -4.37218114e-04</internalNodes><leafValues>1.40721947e-01 -1.40721947e-01</leafValues></_>
    <_><internalNodes>0 -1 287 -3.43740708e-03</internalNodes><leafValues>-1.43712431e-01 1.43712431e-01</leafValues></_>
    <_><internalNodes>0 -1 288 -3.88074201e-04</internalNodes><leafValues>-1.59663245e-01 1.59663245e-01</leafValues></_>
    <_><internalNodes>0 -1 289 1.15282722e-02</internalNodes><leafValues>-1.41810760e-01 1.41810760e-01</leafValues></_>
    <_><internalNodes>0 -1 290 1.44812884e-02</internalNodes><leafValues>1.52524114e-01 -1.52524114e-01</leafValues></_>
    <_><internalNodes>0 -1 291 -5.05368189e-05</internalNodes><leafValues>1.44862309e-01 -1.44862309e-01</leafValues></_>
    <_><internalNodes>0 -1 292 2.44457670e-03</internalNodes><leafValues>-1.36185378e-01 1.36185378e-01</leafValues></_>
    <_><internalNodes>0 -1 293 -6.32275045e-02</internalNodes><leafValues>1.40598983e-01 -1.40598983e-01</leafValues></_>
    <_><internalNodes>0 -1 294 8.06966349e-02</internalNodes><leafValues>-1.44266739e-01 1.44266739e-01</leafValues></_>
    <_><internalNodes>0 -1 295 4.16014991e-05</internalNodes><leafValues>-1.57788992e-01 1.57788992e-01</leafValues></_>
    <_><internalNodes>0 -1 296 -3.02399741e-03</internalNodes><leafValues>1.69518158e-01 -1.69518158e-01</leafValues></_>
    <_><internalNodes>0 -1 297 5.67904152e-02</internalNodes><leafValues>1.39772609e-01 -1.39772609e-01</leafValues></_>
    <_><internalNodes>0 -1 298 5.46381995e-03</internalNodes><leafValues>1.55899331e-01 -1.55899331e-01</leafValues></_>
    <_><internalNodes>0 -1 299 1.75887719e-03</internalNodes><leafValues>1.21338896e-01 -1.21338896e-01</leafValues></_>
    <_><internalNodes>0 -1 300 3.05446377e-03</internalNodes><leafValues>-1.35786578e-01 1.35786578e-01</leafValues></_>
    <_><internalNodes>0 -1 301 -1.40256342e-02</internalNodes><leafValues>-1.41914189e-01 1.41914189e-01</leafValues></_>
    <_><internalNodes>0 -1 302 1.84630952e-03</internalNodes><leafValues>1.44808590e-01 -1.44808590e-01</leafValues></_>
    <_><internalNodes>0 -1 303 -1.01933135e-02</internalNodes><leafValues>1.28949150e-01 -1.28949150e-01</leafValues></_>
    <_><internalNodes>0 -1 304 -2.63715978e-03</internalNodes><leafValues>-1.50166973e-01 1.50166973e-01</leafValues></_>
    <_><internalNodes>0 -1 305 -5.92822721e-03</internalNodes><leafValues>1.40153363e-01 -1.40153363e-01</leafValues></_>
    <_><internalNodes>0 -1 306 2.19510748e-05</internalNodes><leafValues>-1.58498168e-01 1.58498168e-01</leafValues></_>
    <_><internalNodes>0 -1 307 1.34528265e-03</internalNodes><leafValues>1.51359528e-01 -1.51359528e-01</leafValues></_>
    <_><internalNodes>0 -1 308 1.33488118e-03</internalNodes><leafValues>-1.56378448e-01 1.56378448e-01</leafValues></_>
    <_><internalNodes>0 -1 309 8.76295269e-02</internalNodes><leafValues>-1.25381768e-01 1.25381768e-01</leafValues></_>
    <_><internalNodes>0 -1 310 -2.26237648e-03</internalNodes><leafValues>1.52491063e-01 -1.52491063e-01</leafValues></_>
    <_><internalNodes>0 -1 311 -1.51474765e-02</internalNodes><leafValues>1.45749703e-01 -1.45749703e-01</leafValues></_>
    <_><internalNodes>0 -1 312 -8.48028867e-04</internalNodes><leafValues>1.42529801e-01 -1.42529801e-01</leafValues></_>
    <_><internalNodes>0 -1 313 2.48240866e-03</internalNodes><leafValues>1.29486248e-01 -1.29486248e-01</leafValues></_>
    <_><internalNodes>0 -1 314 -1.40230451e-03</internalNodes><leafValues>1.73073918e-01 -1.73073918e-01</leafValues></_>
    <_><internalNodes>0 -1 315 1.41697587e-04</internalNodes><leafValues>-1.41591877e-01 1.41591877e-01</leafValues></_>
    <_><internalNodes>0 -1 316 -4.33662644e-04</internalNodes><leafValues>1.36775926e-01 -1.36775926e-01</leafValues></_>
    <_><internalNodes>0 -1 317 8.63428041e-03</internalNodes><leafValues>1.33445993e-01 -1.33445993e-01</leafValues></_>
    <_><internalNodes>0 -1 318 -9.64854902e-04</internalNodes><leafValues>-1.37341559e-01 1.37341559e-01</leafValues></_>
    <_><internalNodes>0 -1 319 -5.03071733e-02</internalNodes><leafValues>-1.31278470e-01 1.31278470e-01</leafValues></_>
    <_><internalNodes>0 -1 320 8.38069338e-03</internalNodes><leafValues>-1.36681020e-01 1.36681020e-01</leafValues></_>
    <_><internalNodes>0 -1 321 5.32780192e-04</internalNodes><leafValues>1.39760971e-01 -1.39760971e-01</leafValues></_>
    <_><internalNodes>0 -1 322 -3.04849516e-03</internalNodes><leafValues>1.32921129e-01 -1.32921129e-01</leafValues></_>
    <_><internalNodes>0 -1 323 1.50177500e-03</internalNodes><leafValues>-1.46839768e-01 1.46839768e-01</leafValues></_>
    <_><internalNodes>0 -1 324 1.48968706e-02</internalNodes><leafValues>1.42119154e-01 -1.42119154e-01</leafValues></_>
    <_><internalNodes>0 -1 325 4.84376354e-03</internalNodes><leafValues>1.33457765e-01 -1.33457765e-01</leafValues></_>
    <_><internalNodes>0 -1 326 1.81310419e-02</internalNodes><leafValues>1.21509343e-01 -1.21509343e-01</leafValues></_>
    <_><internalNodes>0 -1 327 5.74596575e-04</internalNodes><leafValues>-1.40009537e-01 1.40009537e-01</leafValues></_>
    <_><internalNodes>0 -1 328 1.39251561e-03</internalNodes><leafValues>1.20764233e-01 -1.20764233e-01</leafValues></_>
    <_><internalNodes>0 -1 329 -1.26756102e-04</internalNodes><leafValues>1.08698234e-01 -1.08698234e-01</leafValues></_>
    <_><internalNodes>0 -1 330 -1.67951558e-03</internalNodes><leafValues>1.51346475e-01 -1.51346475e-01</leafValues></_>
    <_><internalNodes>0 -1 331 6.01937994e-04</internalNodes><leafValues>-1.30057141e-01 1.30057141e-01</leafValues></_>
    <_><internalNodes>0 -1 332 -2.89836375e-04</internalNodes><leafValues>1.29646391e-01 -1.29646391e-01</leafValues></_>
    <_><internalNodes>0 -1 333 2.26191501e-03</internalNodes><leafValues>1.33929357e-01 -1.33929357e-01</leafValues></_>
    <_><internalNodes>0 -1 334 2.82802363e-03</internalNodes><leafValues>1.27502948e-01 -1.27502948e-01</leafValues></_>
    <_><internalNodes>0 -1 335 -1.26230478e-01</internalNodes><leafValues>1.25973150e-01 -1.25973150e-01</leafValues></_>
    <_><internalNodes>0 -1 336 -1.83054793e-03</internalNodes><leafValues>-1.39311627e-01 1.39311627e-01</leafValues></_>
    <_><internalNodes>0 -1 337 -1.05692163e-01</internalNodes><leafValues>-1.32108763e-01 1.32108763e-01</leafValues></_>
    <_><internalNodes>0 -1 338 1.01275658e-02</internalNodes><leafValues>-1.31654158e-01 1.31654158e-01</leafValues></_>
    <_><internalNodes>0 -1 339 -4.74523840e-04</internalNodes><leafValues>-1.23745389e-01 1.23745389e-01</leafValues></_>
    <_><internalNodes>0 -1 340 2.62768730e-03</internalNodes><leafValues>1.23656504e-01 -1.23656504e-01</leafValues></_>
    <_><internalNodes>0 -1 341 2.80607474e-05</internalNodes><leafValues>-1.29155412e-01 1.29155412e-01</leafValues></_>
    <_><internalNodes>0 -1 342 -2.95200478e-02</internalNodes><leafValues>-1.26779318e-01 1.26779318e-01</leafValues></_>
    <_><internalNodes>0 -1 343 1.14997290e-03</internalNodes><leafValues>-1.23527490e-01 1.23527490e-01</leafValues></_>
    <_><internalNodes>0 -1 344 1.31738617e-03</internalNodes><leafValues>-1.33232445e-01 1.33232445e-01</leafValues></_>
    <_><internalNodes>0 -1 345 -6.77784701e-05</internalNodes><leafValues>1.06269367e-01 -1.06269367e-01</leafValues></_>
    <_><internalNodes>0 -1 346 -3.46621993e-04</internalNodes><leafValues>-1.22585140e-01 1.22585140e-01</leafValues></_>
    <_><internalNodes>0 -1 347 -1.79126463e-03</internalNodes><leafValues>-1.29338309e-01 1.29338309e-01</leafValues></_>
    <_><internalNodes>0 -1 348 -8.15932173e-04</internalNodes><leafValues>1.12369984e-01 -1.12369984e-01</leafValues></_>
    <_><internalNodes>0 -1 349 4.07088958e-02</internalNodes><leafValues>-1.26957878e-01 1.26957878e-01</leafValues></_>
    <_><internalNodes>0 -1 350 3.76671599e-03</internalNodes><leafValues>1.27596885e-01 -1.27596885e-01</leafValues></_>
    <_><internalNodes>0 -1 351 1.24178976e-02</internalNodes><leafValues>-1.38482019e-01 1.38482019e-01</leafValues></_>
    <_><internalNodes>0 -1 352 -1.99041725e-03</internalNodes><leafValues>-1.27103895e-01 1.27103895e-01</leafValues></_>
  </weakClassifiers></_>
  <_><maxWeakCount>115</maxWeakCount><stageThreshold>1.19689178e+00</stageThreshold><weakClassifiers>
    <_><internalNodes>0 -1 353 2.08424240e-01</internalNodes><leafValues>-3.58967453e-01 3.58967453e-01</leafValues></_>
    <_><internalNodes>0 -1 354 1.18394969e-02</internalNodes><leafValues>-2.49792203e-01 2.49792203e-01</leafValues></_>
    <_><internalNodes>0 -1 355 -7.64040723e-02</internalNodes><leafValues>2.57965267e-01 -2.57965267e-01</leafValues></_>
    <_><internalNodes>0 -1 356 -3.46085764e-02</internalNodes><leafValues>2.21050814e-01 -2.21050814e-01</leafValues></_>
    <_><internalNodes>0 -1 357 -1.78203091e-03</internalNodes><leafValues>1.99871406e-01 -1.99871406e-01</leafValues></_>
    <_><internalNodes>0 -1 358 3.87968607e-02</internalNodes><leafValues>-2.38136023e-01 2.38136023e-01</leafValues></_>
    <_><internalNodes>0 -1 359 1.92649069e-03</internalNodes><leafValues>-1.91453785e-01 1.91453785e-01</leafValues></_>
    <_><internalNodes>0 -1 360 6.76581124e-03</internalNodes><leafValues>-1.94318920e-01 1.94318920e-01</leafValues></_>
    <_><internalNodes>0 -1 361 1.25244297e-02</internalNodes><leafValues>-1.92295253e-01 1.92295253e-01</leafValues></_>
    <_><internalNodes>0 -1 362 1.75264594e-03</internalNodes><leafValues>-1.67006165e-01 1.67006165e-01</leafValues></_>
    <_><internalNodes>0 -1 363 -1.53717014e-03</internalNodes><leafValues>2.10140869e-01 -2.10140869e-01</leafValues></_>
    <_><internalNodes>0 -1 364 1.62575215e-01</internalNodes><leafValues>-1.75626650e-01 1.75626650e-01</leafValues></_>
    <_><internalNodes>0 -1 365 6.59488360e-05</internalNodes><leafValues>-1.93244264e-01 1.93244264e-01</leafValues></_>
    <_><internalNodes>0 -1 366 -6.70774141e-04</internalNodes><leafValues>1.82581067e-01 -1.82581067e-01</leafValues></_>
    <_><internalNodes>0 -1 367 -1.43408356e-02</internalNodes><leafValues>1.59166917e-01 -1.59166917e-01</leafValues></_>
    <_><internalNodes>0 -1 368 -2.04293635e-02</internalNodes><leafValues>-1.47625715e-01 1.47625715e-01</leafValues></_>
    <_><internalNodes>0 -1 369 4.08069156e-02</internalNodes><leafValues>1.60257176e-01 -1.60257176e-01</leafValues></_>
    <_><internalNodes>0 -1 370 5.66723384e-03</internalNodes><leafValues>1.59536377e-01 -1.59536377e-01</leafValues></_>
    <_><internalNodes>0 -1 371 2.39824895e-02</internalNodes><leafValues>-1.47459626e-01 1.47459626e-01</leafValues></_>
    <_><internalNodes>0 -1 372 4.87102283e-04</internalNodes><leafValues>-1.44040748e-01 1.44040748e-01</leafValues></_>
    <_><internalNodes>0 -1 373 2.49327067e-02</internalNodes><leafValues>1.25776187e-01 -1.25776187e-01</leafValues></_>
    <_><internalNodes>0 -1 374 -3.97101557e-03</internalNodes><leafValues>-1.25183895e-01 1.25183895e-01</leafValues></_>
    <_><internalNodes>0 -1 375 -4.32970002e-02</internalNodes><leafValues>1.47382140e-01 -1.47382140e-01</leafValues></_>
    <_><internalNodes>0 -1 376 8.07164761e-04</internalNodes><leafValues>-1.64176926e-01 1.64176926e-01</leafValues></_>
    <_><internalNodes>0 -1 377 -1.23014930e-03</internalNodes><leafValues>1.66808829e-01 -1.66808829e-01</leafValues></_>
    <_><internalNodes>0 -1 378 3.06348279e-02</internalNodes><leafValues>1.43168718e-01 -1.43168718e-01</leafValues></_>
    <_><internalNodes>0 -1 379 2.25025765e-03</internalNodes><leafValues>-1.46078631e-01 1.46078631e-01</leafValues></_>
    <_><internalNodes>0 -1 380 1.30093168e-03</internalNodes><leafValues>-1.55810833e-01 1.55810833e-01</leafValues></_>
    <_><internalNodes>0 -1 381 1.40171859e-03</internalNodes><leafValues>1.54517472e-01 -1.54517472e-01</leafValues></_>
    <_><internalNodes>0 -1 382 1.73338607e-01</internalNodes><leafValues>-1.44962460e-01 1.44962460e-01</leafValues></_>
    <_><internalNodes>0 -1 383 -3.71524133e-02</internalNodes><leafValues>-1.54273480e-01 1.54273480e-01</leafValues></_>
    <_><internalNodes>0 -1 384 3.36875906e-03</internalNodes><leafValues>-1.42564893e-01 1.42564893e-01</leafValues></_>
    <_><internalNodes>0 -1 385 3.20094149e-03</internalNodes><leafValues>1.38747379e-01 -1.38747379e-01</leafValues></_>
    <_><internalNodes>0 -1 386 -1.88971311e-03</internalNodes><leafValues>1.44214422e-01 -1.44214422e-01</leafValues></_>
    <_><internalNodes>0 -1 387 8.74530873e-04</internalNodes><leafValues>1.40399888e-01 -1.40399888e-01</leafValues></_>
    <_><internalNodes>0 -1 388 3.01537541e-04</internalNodes><leafValues>1.30511463e-01 -1.30511463e-01</leafValues></_>
    <_><internalNodes>0 -1 389 1.75309589e-03</internalNodes><leafValues>-1.33136868e-01 1.33136868e-01</leafValues></_>
    <_><internalNodes>0 -1 390 5.14358515e-04</internalNodes><leafValues>1.45999402e-01 -1.45999402e-01</leafValues></_>
    <_><internalNodes>0 -1 391 -2.72183772e-02</internalNodes><leafValues>-1.44115925e-01 1.44115925e-01</leafValues></_>
    <_><internalNodes>0 -1 392 8.87355476e-04</internalNodes><leafValues>-1.50646880e-01 1.50646880e-01</leafValues></_>
    <_><internalNodes>0 -1 393 -2.70924568e-01</internalNodes><leafValues>1.19589061e-01 -1.19589061e-01</leafValues></_>
    <_><internalNodes>0 -1 394 -6.39673439e-04</internalNodes><leafValues>1.52058974e-01 -1.52058974e-01</leafValues></_>
    <_><internalNodes>0 -1 395 -5.81888622e-03</internalNodes><leafValues>1.62647277e-01 -1.62647277e-01</leafValues></_>
    <_><internalNodes>0 -1 396 4.99739399e-05</internalNodes><leafValues>-1.50041461e-01 1.50041461e-01</leafValues></_>
    <_><internalNodes>0 -1 397 -1.06312823e-03</internalNodes><leafValues>-1.29324242e-01 1.29324242e-01</leafValues></_>
    <_><internalNodes>0 -1 398 4.36744042e-04</internalNodes><leafValues>-1.21826075e-01 1.21826075e-01</leafValues></_>
    <_><internalNodes>0 -1 399 -2.94543966e-03</internalNodes><leafValues>-1.43101424e-01 1.43101424e-01</leafValues></_>
    <_><internalNodes>0 -1 400 -1.70030550e-03</internalNodes><leafValues>-1.39664799e-01 1.39664799e-01</leafValues></_>
    <_><internalNodes>0 -1 401 6.74200011e-03</internalNodes><leafValues>1.46064952e-01 -1.46064952e-01</leafValues></_>
    <_><internalNodes>0 -1 402 -1.59764197e-03</internalNodes><leafValues>1.34923458e-01 -1.34923458e-01</leafValues></_>
    <_><internalNodes>0 -1 403 -2.72135425e-04</internalNodes><leafValues>1.45766780e-01 -1.45766780e-01</leafValues></_>
    <_><internalNodes>0 -1 404 2.37199198e-03</internalNodes><leafValues>-1.35069340e-01 1.35069340e-01</leafValues></_>
    <_><internalNodes>0 -1 405 4.95400373e-03</internalNodes><leafValues>1.31861880e-01 -1.31861880e-01</leafValues></_>
    <_><internalNodes>0 -1 406 -4.01180163e-02</internalNodes><leafValues>-1.27796873e-01 1.27796873e-01</leafValues></_>
    <_><internalNodes>0 -1 407 -3.16063670e-04</internalNodes><leafValues>1.26264617e-01 -1.26264617e-01</leafValues></_>
    <_><internalNodes>0 -1 408 3.41964781e-01</internalNodes><leafValues>-1.27500102e-01 1.27500102e-01</leafValues></_>
    <_><internalNodes>0 -1 409 3.00835702e-03</internalNodes><leafValues>-1.36764720e-01 1.36764720e-01</leafValues></_>
    <_><internalNodes>0 -1 410 -3.87406384e-04</internalNodes><leafValues>1.29505113e-01 -1.29505113e-01</leafValues></_>
    <_><internalNodes>0 -1 411 -4.58652619e-03</internalNodes><leafValues>1.34368464e-01 -1.34368464e-01</leafValues></_>
    <_><internalNodes>0 -1 412 -1.93166104e-03</internalNodes><leafValues>-1.39378324e-01 1.39378324e-01</leafValues></_>
    <_><internalNodes>0 -1 413 -3.93759139e-04</internalNodes><leafValues>-1.26332715e-01 1.26332715e-01</leafValues></_>
    <_><internalNodes>0 -1 414 1.91084575e-03</internalNodes><leafValues>-1.18221886e-01 1.18221886e-01</leafValues></_>
    <_><internalNodes>0 -1 415 3.80018950e-02</internalNodes><leafValues>1.25179544e-01 -1.25179544e-01</leafValues></_>
    <_><internalNodes>0 -1 416 -2.43355730e-03</internalNodes><leafValues>1.30694792e-01 -1.30694792e-01</leafValues></_>
    <_><internalNodes>0 -1 417 -4.49096859e-02</internalNodes><leafValues>1.15857117e-01 -1.15857117e-01</leafValues></_>
    <_><internalNodes>0 -1 418 -5.39429420e-05</internalNodes><leafValues>1.48980215e-01 -1.48980215e-01</leafValues></_>
    <_><internalNodes>0 -1 419 -1.32152855e-01</internalNodes><leafValues>1.11010805e-01 -1.11010805e-01</leafValues></_>
    <_><internalNodes>0 -1 420 -5.05605538e-04</internalNodes><leafValues>-1.28060073e-01 1.28060073e-01</leafValues></_>
    <_><internalNodes>0 -1 421 -4.27003857e-03</internalNodes><leafValues>1.21996671e-01 -1.21996671e-01</leafValues></_>
    <_><internalNodes>0 -1 422 -6.16397373e-02</internalNodes><leafValues>-1.20637372e-01 1.20637372e-01</leafValues></_>
    <_><internalNodes>0 -1 423 1.14386459e-03</internalNodes><leafValues>-1.23490669e-01 1.23490669e-01</leafValues></_>
    <_><internalNodes>0 -1 424 -1.74236313e-01</internalNodes><leafValues>1.08449683e-01 -1.08449683e-01</leafValues></_>
    <_><internalNodes>0 -1 425 -7.18629570e-04</internalNodes><leafValues>-1.32652134e-01 1.32652134e-01</leafValues></_>
    <_><internalNodes>0 -1 426 6.95687681e-02</internalNodes><leafValues>-1.23002104e-01 1.23002104e-01</leafValues></_>
    <_><internalNodes>0 -1 427 3.63322697e-03</internalNodes><leafValues>1.23909168e-01 -1.23909168e-01</leafValues></_>
    <_><internalNodes>0 -1 428 -1.43689243e-03</internalNodes><leafValues>1.24637052e-01 -1.24637052e-01</leafValues></_>
    <_><internalNodes>0 -1 429 -4.40385006e-03</internalNodes><leafValues>1.19306654e-01 -1.19306654e-01</leafValues></_>
    <_><internalNodes>0 -1 430 -3.20616923e-03</internalNodes><leafValues>-1.21226117e-01 1.21226117e-01</leafValues></_>
    <_><internalNodes>0 -1 431 1.38240177e-02</internalNodes><leafValues>-1.15710199e-01 1.15710199e-01</leafValues></_>
    <_><internalNodes>0 -1 432 3.40125225e-02</internalNodes><leafValues>1.14570893e-01 -1.14570893e-01</leafValues></_>
    <_><internalNodes>0 -1 433 1.41081251e-02</internalNodes><leafValues>1.19151779e-01 -1.19151779e-01</leafValues></_>
    <_><internalNodes>0 -1 434 -1.56006558e-04</internalNodes><leafValues>1.37071654e-01 -1.37071654e-01</leafValues></_>
    <_><internalNodes>0 -1 435 1.05943484e-02</internalNodes><leafValues>1.20894432e-01 -1.20894432e-01</leafValues></_>
    <_><internalNodes>0 -1 436 -2.56910501e-03</internalNodes><leafValues>-1.17016442e-01 1.17016442e-01</leafValues></_>
    <_><internalNodes>0 -1 437 2.19197551e-04</internalNodes><leafValues>-1.04313813e-01 1.04313813e-01</leafValues></_>
    <_><internalNodes>0 -1 438 -1.19200330e-02</internalNodes><leafValues>-1.17424138e-01 1.17424138e-01</leafValues></_>
    <_><internalNodes>0 -1 439 -1.96165196e-03</internalNodes><leafValues>-1.16250038e-01 1.16250038e-01</leafValues></_>
    <_><internalNodes>0 -1 440 8.03327712e-04</internalNodes><leafValues>-1.09690525e-01 1.09690525e-01</leafValues></_>
    <_><internalNodes>0 -1 441 3.48963682e-03</internalNodes><leafValues>-1.06253758e-01 1.06253758e-01</leafValues></_>
    <_><internalNodes>0 -1 442 2.22871099e-02</internalNodes><leafValues>1.23593368e-01 -1.23593368e-01</leafValues></_>
    <_><internalNodes>0 -1 443 1.11723028e-03</internalNodes><leafValues>1.07240573e-01 -1.07240573e-01</leafValues></_>
    <_><internalNodes>0 -1 444 2.83749611e-03</internalNodes><leafValues>1.14150420e-01 -1.14150420e-01</leafValues></_>
    <_><internalNodes>0 -1 445 9.75303538e-03</internalNodes><leafValues>-1.02759741e-01 1.02759741e-01</leafValues></_>
    <_><internalNodes>0 -1 446 1.74272468e-03</internalNodes><leafValues>-1.19087085e-01 1.19087085e-01</leafValues></_>
    <_><internalNodes>0 -1 447 -1.80312544e-02</internalNodes><leafValues>-1.10108942e-01 1.10108942e-01</leafValues></_>
    <_><internalNodes>0 -1 448 -2.24577822e-03</internalNodes><leafValues>1.19313024e-01 -1.19313024e-01</leafValues></_>
    <_><internalNodes>0 -1 449 -2.46898085e-03</internalNodes><leafValues>1.23002410e-01 -1.23002410e-01</leafValues></_>
    <_><internalNodes>0 -1 450 2.37487070e-03</internalNodes><leafValues>1.07184954e-01 -1.07184954e-01</leafValues></_>
    <_><internalNodes>0 -1 451 1.84158236e-01</internalNodes><leafValues>-1.22670278e-01 1.22670278e-01</leafValues></_>
    <_><internalNodes>0 -1 452 -2.53497250e-03</internalNodes><leafValues>1.10052578e-01 -1.10052578e-01</leafValues></_>
    <_><internalNodes>0 -1 453 -1.86591072e-03</internalNodes><leafValues>1.13481544e-01 -1.13481544e-01</leafValues></_>
    <_><internalNodes>0 -1 454 -2.45656003e-03</internalNodes><leafValues>1.10931344e-01 -1.10931344e-01</leafValues></_>
    <_><internalNodes>0 -1 455 3.58079863e-03</internalNodes><leafValues>-9.18385759e-02 9.18385759e-02</leafValues></_>
    <_><internalNodes>0 -1 456 3.12916078e-02</internalNodes><leafValues>1.14758044e-01 -1.14758044e-01</leafValues></_>
    <_><internalNodes>0 -1 457 3.87532613e-03</internalNodes><leafValues>-1.24794930e-01 1.24794930e-01</leafValues></_>
    <_><internalNodes>0 -1 458 -4.14694520e-03</internalNodes><leafValues>1.13208644e-01 -1.13208644e-01</leafValues></_>
    <_><internalNodes>0 -1 459 -2.17861822e-03</internalNodes><leafValues>1.10222682e-01 -1.10222682e-01</leafValues></_>
    <_><internalNodes>0 -1 460 2.92557757e-03</internalNodes><leafValues>1.21346302e-01 -1.21346302e-01</leafValues></_>
    <_><internalNodes>0 -1 461 1.54701457e-03</internalNodes><leafValues>1.13228716e-01 -1.13228716e-01</leafValues></_>
    <_><internalNodes>0 -1 462 6.24316453e-04</internalNodes><leafValues>1.06221542e-01 -1.06221542e-01</leafValues></_>
    <_><internalNodes>0 -1 463 -4.98013513e-04</internalNodes><leafValues>-1.09660476e-01 1.09660476e-01</leafValues></_>
    <_><internalNodes>0 -1 464 -7.19505083e-03</internalNodes><leafValues>-1.04008049e-01 1.04008049e-01</leafValues></_>
    <_><internalNodes>0 -1 465 1.18776038e-03</internalNodes><leafValues>-1.16443165e-01 1.16443165e-01</leafValues></_>
    <_><internalNodes>0 -1 466 1.77813054e-03</internalNodes><leafValues>1.22241639e-01 -1.22241639e-01</leafValues></_>
    <_><internalNodes>0 -1 467 5.77999686e-04</internalNodes><leafValues>-1.19905442e-01 1.19905442e-01</leafValues></_>
  </weakClassifiers></_>
  <_><maxWeakCount>125</maxWeakCount><stageThreshold>1.89947975e+00</stageThreshold><weakClassifiers>
    <_><internalNodes>0 -1 468 4.36136782e-01</internalNodes><leafValues>-3.36982995e-01 3.36982995e-01</leafValues></_>
    <_><internalNodes>0 -1 469 2.53738258e-02</internalNodes><leafValues>-2.31729150e-01 2.31729150e-01</leafValues></_>
    <_><internalNodes>0 -1 470 -3.03575490e-03</internalNodes><leafValues>2.26689875e-01 -2.26689875e-01</leafValues></_>
    <_><internalNodes>0 -1 471 4.48480598e-04</internalNodes><leafValues>-2.26072371e-01 2.26072371e-01</leafValues></_>
    <_><internalNodes>0 -1 472 -1.08417538e-04</internalNodes><leafValues>-2.49508172e-01 2.49508172e-01</leafValues></_>
    <_><internalNodes>0 -1 473 3.24601419e-02</internalNodes><leafValues>-1.96745336e-01 1.96745336e-01</leafValues></_>
    <_><internalNodes>0 -1 474 -1.02274865e-02</internalNodes><leafValues>1.89764917e-01 -1.89764917e-01</leafValues></_>
    <_><internalNodes>0 -1 475 9.65081737e-04</internalNodes><leafValues>-1.61838591e-01 1.61838591e-01</leafValues></_>
    <_><internalNodes>0 -1 476 -2.74158083e-03</internalNodes><leafValues>1.68970734e-01 -1.68970734e-01</leafValues></_>
    <_><internalNodes>0 -1 477 1.94270872e-02</internalNodes><leafValues>-1.63118586e-01 1.63118586e-01</leafValues></_>
    <_><internalNodes>0 -1 478 3.28650407e-04</internalNodes><leafValues>-1.74758196e-01 1.74758196e-01</leafValues></_>
    <_><internalNodes>0 -1 479 -6.25011569e-04</internalNodes><leafValues>1.68483317e-01 -1.68483317e-01</leafValues></_>
    <_><internalNodes>0 -1 480 6.78461278e-04</internalNodes><leafValues>-1.32431045e-01 1.32431045e-01</leafValues></_>
    <_><internalNodes>0 -1 481 -1.59822575e-05</internalNodes><leafValues>1.54833511e-01 -1.54833511e-01</leafValues></_>
    <_><internalNodes>0 -1 482 -1.65934116e-03</internalNodes><leafValues>1.44148141e-01 -1.44148141e-01</leafValues></_>
    <_><internalNodes>0 -1 483 1.24359904e-02</internalNodes><leafValues>-1.49053186e-01 1.49053186e-01</leafValues></_>
    <_><internalNodes>0 -1 484 -2.69344705e-03</internalNodes><leafValues>-1.47310346e-01 1.47310346e-01</leafValues></_>
    <_><internalNodes>0 -1 485 2.18223035e-02</internalNodes><leafValues>1.33414656e-01 -1.33414656e-01</leafValues></_>
    <_><internalNodes>0 -1 486 3.15741112e-04</internalNodes><leafValues>-1.58595756e-01 1.58595756e-01</leafValues></_>
    <_><internalNodes>0 -1 487 5.13336472e-02</internalNodes><leafValues>1.49900556e-01 -1.49900556e-01</leafValues></_>
    <_><internalNodes>0 -1 488 2.89332907e-04</internalNodes><leafValues>-1.57072023e-01 1.57072023e-01</leafValues></_>
    <_><internalNodes>0 -1 489 -5.11297374e-04</internalNodes><leafValues>1.47705212e-01 -1.47705212e-01</leafValues></_>
    <_><internalNodes>0 -1 490 2.10921280e-03</internalNodes><leafValues>-1.36837050e-01 1.36837050e-01</leafValues></_>
    <_><internalNodes>0 -1 491 -8.11831851e-04</internalNodes><leafValues>1.35272041e-01 -1.35272041e-01</leafValues></_>
    <_><internalNodes>0 -1 492 9.17236728e-04</internalNodes><leafValues>1.52064458e-01 -1.52064458e-01</leafValues></_>
    <_><internalNodes>0 -1 493 -2.51357123e-04</internalNodes><leafValues>-1.35988325e-01 1.35988325e-01</leafValues></_>
    <_><internalNodes>0 -1 494 -4.15796116e-02</internalNodes><leafValues>-1.46492168e-01 1.46492168e-01</leafValues></_>
    <_><internalNodes>0 -1 495 2.56497562e-02</internalNodes><leafValues>1.38961211e-01 -1.38961211e-01</leafValues></_>
    <_><internalNodes>0 -1 496 2.20899731e-02</internalNodes><leafValues>1.29455477e-01 -1.29455477e-01</leafValues></_>
    <_><internalNodes>0 -1 497 2.66330224e-03</internalNodes><leafValues>-1.43689588e-01 1.43689588e-01</leafValues></_>
    <_><internalNodes>0 -1 498 1.75192847e-03</internalNodes><leafValues>-1.38152733e-01 1.38152733e-01</leafValues></_>
    <_><internalNodes>0 -1 499 -2.47266833e-02</internalNodes><leafValues>1.40830100e-01 -1.40830100e-01</leafValues></_>
    <_><internalNodes>0 -1 500 2.91409460e-03</internalNodes><leafValues>-1.35618672e-01 1.35618672e-01</leafValues></_>
    <_><internalNodes>0 -1 501 -8.79585976e-04</internalNodes><leafValues>1.32152453e-01 -1.32152453e-01</leafValues></_>
    <_><internalNodes>0 -1 502 -9.78640164e-04</internalNodes><leafValues>-1.43553123e-01 1.43553123e-01</leafValues></_>
    <_><internalNodes>0 -1 503 -2.29167808e-02</internalNodes><leafValues>-1.26571089e-01 1.26571089e-01</leafValues></_>
    <_><internalNodes>0 -1 504 -4.90943529e-03</internalNodes><leafValues>-1.24197923e-01 1.24197923e-01</leafValues></_>
    <_><internalNodes>0 -1 505 1.20812465e-05</internalNodes><leafValues>-1.43550292e-01 1.43550292e-01</leafValues></_>
    <_><internalNodes>0 -1 506 1.88523356e-03</internalNodes><leafValues>1.26881689e-01 -1.26881689e-01</leafValues></_>
    <_><internalNodes>0 -1 507 1.09421602e-02</internalNodes><leafValues>-1.44498527e-01 1.44498527e-01</leafValues></_>
    <_><internalNodes>0 -1 508 6.41530962e-04</internalNodes><leafValues>-1.33796364e-01 1.33796364e-01</leafValues></_>
    <_><internalNodes>0 -1 509 3.99534777e-02</internalNodes><leafValues>1.28457576e-01 -1.28457576e-01</leafValues></_>
    <_><internalNodes>0 -1 510 2.43244227e-03</internalNodes><leafValues>1.46324486e-01 -1.46324486e-01</leafValues></_>
    <_><internalNodes>0 -1 511 -1.17556390e-03</internalNodes><leafValues>1.21269323e-01 -1.21269323e-01</leafValues></_>
    <_><internalNodes>0 -1 512 -1.73663367e-02</internalNodes><leafValues>-1.31612793e-01 1.31612793e-01</leafValues></_>
    <_><internalNodes>0 -1 513 5.36454783e-04</internalNodes><leafValues>1.38574943e-01 -1.38574943e-01</leafValues></_>
    <_><internalNodes>0 -1 514 -1.25950167e-03</internalNodes><leafValues>1.33786961e-01 -1.33786961e-01</leafValues></_>
    <_><internalNodes>0 -1 515 2.03645648e-03</internalNodes><leafValues>1.34172931e-01 -1.34172931e-01</leafValues></_>
    <_><internalNodes>0 -1 516 -2.09150533e-03</internalNodes><leafValues>1.37885779e-01 -1.37885779e-01</leafValues></_>
    <_><internalNodes>0 -1 517 2.20009744e-01</internalNodes><leafValues>-1.26465246e-01 1.26465246e-01</leafValues></_>
    <_><internalNodes>0 -1 518 1.04817760e-03</internalNodes><leafValues>1.15081802e-01 -1.15081802e-01</leafValues></_>
    <_><internalNodes>0 -1 519 4.35569184e-03</internalNodes><leafValues>-1.24564268e-01 1.24564268e-01</leafValues></_>
    <_><internalNodes>0 -1 520 1.61438657e-03</internalNodes><leafValues>1.17642939e-01 -1.17642939e-01</leafValues></_>
    <_><internalNodes>0 -1 521 4.02571727e-03</internalNodes><leafValues>1.28359079e-01 -1.28359079e-01</leafValues></_>
    <_><internalNodes>0 -1 522 1.63397025e-02</internalNodes><leafValues>1.15680903e-01 -1.15680903e-01</leafValues></_>
    <_><internalNodes>0 -1 523 -2.07106233e-01</internalNodes><leafValues>1.22101769e-01 -1.22101769e-01</leafValues></_>
    <_><internalNodes>0 -1 524 -1.36771267e-02</internalNodes><leafValues>1.17224053e-01 -1.17224053e-01</leafValues></_>
    <_><internalNodes>0 -1 525 -1.11347926e-03</internalNodes><leafValues>-1.33422956e-01 1.33422956e-01</leafValues></_>
    <_><internalNodes>0 -1 526 2.71412748e-04</internalNodes><leafValues>-1.44616097e-01 1.44616097e-01</leafValues></_>
    <_><internalNodes>0 -1 527 1.40929848e-01</internalNodes><leafValues>-1.18176475e-01 1.18176475e-01</leafValues></_>
    <_><internalNodes>0 -1 528 6.87491673e-04</internalNodes><leafValues>1.30028740e-01 -1.30028740e-01</leafValues></_>
    <_><internalNodes>0 -1 529 5.33955218e-03</internalNodes><leafValues>-1.16886660e-01 1.16886660e-01</leafValues></_>
    <_><internalNodes>0 -1 530 -2.55867001e-03</internalNodes><leafValues>1.18808679e-01 -1.18808679e-01</leafValues></_>
    <_><internalNodes>0 -1 531 1.49912923e-03</internalNodes><leafValues>-1.04752347e-01 1.04752347e-01</leafValues></_>
    <_><internalNodes>0 -1 532 -9.85761289e-04</internalNodes><leafValues>1.27063215e-01 -1.27063215e-01</leafValues></_>
    <_><internalNodes>0 -1 533 1.72678905e-03</internalNodes><leafValues>-1.32913619e-01 1.32913619e-01</leafValues></_>
    <_><internalNodes>0 -1 534 9.69731365e-04</internalNodes><leafValues>-1.48660690e-01 1.48660690e-01</leafValues></_>
    <_><internalNodes>0 -1 535 2.37413612e-03</internalNodes><leafValues>1.33205920e-01 -1.33205920e-01</leafValues></_>
    <_><internalNodes>0 -1 536 1.53328269e-03</internalNodes><leafValues>-1.13341458e-01 1.13341458e-01</leafValues></_>
    <_><internalNodes>0 -1 537 5.77008165e-02</internalNodes><leafValues>-1.22292057e-01 1.22292057e-01</leafValues></_>
    <_><internalNodes>0 -1 538 -6.10271643e-04</internalNodes><leafValues>1.22133158e-01 -1.22133158e-01</leafValues></_>
    <_><internalNodes>0 -1 539 -2.55015539e-03</internalNodes><leafValues>1.19642369e-01 -1.19642369e-01</leafValues></_>
    <_><internalNodes>0 -1 540 -5.48014827e-02</internalNodes><leafValues>-1.16414770e-01 1.16414770e-01</leafValues></_>
    <_><internalNodes>0 -1 541 1.77370512e-03</internalNodes><leafValues>1.20746776e-01 -1.20746776e-01</leafValues></_>
    <_><internalNodes>0 -1 542 4.57097683e-03</internalNodes><leafValues>1.06671333e-01 -1.06671333e-01</leafValues></_>
    <_><internalNodes>0 -1 543 6.38985774e-04</internalNodes><leafValues>-1.20006606e-01 1.20006606e-01</leafValues></_>
    <_><internalNodes>0 -1 544 -4.97216452e-03</internalNodes><leafValues>1.21500954e-01 -1.21500954e-01</leafValues></_>
    <_><internalNodes>0 -1 545 -2.46984717e-02</internalNodes><leafValues>-1.25041485e-01 1.25041485e-01</leafValues></_>
    <_><internalNodes>0 -1 546 -3.06491600e-03</internalNodes><leafValues>-1.04147926e-01 1.04147926e-01</leafValues></_>
    <_><internalNodes>0 -1 547 1.58368063e-03</internalNodes><leafValues>-9.11068916e-02 9.11068916e-02</leafValues></_>
    <_><internalNodes>0 -1 548 -1.18638447e-04</internalNodes><leafValues>1.09344333e-01 -1.09344333e-01</leafValues></_>
    <_><internalNodes>0 -1 549 8.25438835e-03</internalNodes><leafValues>-1.17226705e-01 1.17226705e-01</leafValues></_>
    <_><internalNodes>0 -1 550 -3.08219269e-02</internalNodes><leafValues>-1.05426386e-01 1.05426386e-01</leafValues></_>
    <_><internalNodes>0 -1 551 -3.30512449e-02</internalNodes><leafValues>-1.07858971e-01 1.07858971e-01</leafValues></_>
    <_><internalNodes>0 -1 552 2.12138053e-03</internalNodes><leafValues>1.20465040e-01 -1.20465040e-01</leafValues></_>
    <_><internalNodes>0 -1 553 1.43229414e-03</internalNodes><leafValues>1.12698726e-01 -1.12698726e-01</leafValues></_>
    <_><internalNodes>0 -1 554 -2.14347689e-04</internalNodes><leafValues>1.23862885e-01 -1.23862885e-01</leafValues></_>
    <_><internalNodes>0 -1 555 -3.10101490e-02</internalNodes><leafValues>-1.02341011e-01 1.02341011e-01</leafValues></_>
    <_><internalNodes>0 -1 556 1.08080603e-04</internalNodes><leafValues>-1.04377970e-01 1.04377970e-01</leafValues></_>
    <_><internalNodes>0 -1 557 7.32378103e-05</internalNodes><leafValues>-9.14966315e-02 9.14966315e-02</leafValues></_>
    <_><internalNodes>0 -1 558 -3.25076352e-03</internalNodes><leafValues>1.11658156e-01 -1.11658156e-01</leafValues></_>
    <_><internalNodes>0 -1 559 7.26354029e-03</internalNodes><leafValues>-1.07284136e-01 1.07284136e-01</leafValues></_>
    <_><internalNodes>0 -1 560 -4.03581234e-03</internalNodes><leafValues>-1.07540645e-01 1.07540645e-01</leafValues></_>
    <_><internalNodes>0 -1 561 -2.63078674e-03</internalNodes><leafValues>1.18944339e-01 -1.18944339e-01</leafValues></_>
    <_><internalNodes>0 -1 562 1.45368325e-03</internalNodes><leafValues>-1.00465640e-01 1.00465640e-01</leafValues></_>
    <_><internalNodes>0 -1 563 -2.69852102e-01</internalNodes><leafValues>1.07479393e-01 -1.07479393e-01</leafValues></_>
    <_><internalNodes>0 -1 564 1.82062835e-02</internalNodes><leafValues>-1.07094623e-01 1.07094623e-01</leafValues></_>
    <_><internalNodes>0 -1 565 4.18609008e-03</internalNodes><leafValues>-8.74069482e-02 8.74069482e-02</leafValues></_>
    <_><internalNodes>0 -1 566 1.83819592e-01</internalNodes><leafValues>1.00773402e-01 -1.00773402e-01</leafValues></_>
    <_><internalNodes>0 -1 567 6.38095720e-04</internalNodes><leafValues>-1.24205276e-01 1.24205276e-01</leafValues></_>
    <_><internalNodes>0 -1 568 -6.37098507e-04</internalNodes><leafValues>1.09296940e-01 -1.09296940e-01</leafValues></_>
    <_><internalNodes>0 -1 569 -2.26004724e-03</internalNodes><leafValues>-1.11046642e-01 1.11046642e-01</leafValues></_>
    <_><internalNodes>0 -1 570 4.82099626e-04</internalNodes><leafValues>9.53683555e-02 -9.53683555e-02</leafValues></_>
    <_><internalNodes>0 -1 571 -2.12486414e-03</internalNodes><leafValues>1.07422076e-01 -1.07422076e-01</leafValues></_>
    <_><internalNodes>0 -1 572 -1.94175635e-03</internalNodes><leafValues>-1.16883114e-01 1.16883114e-01</leafValues></_>
    <_><internalNodes>0 -1 573 -7.49336847e-04</internalNodes><leafValues>-1.18007928e-01 1.18007928e-01</leafValues></_>
    <_><internalNodes>0 -1 574 -1.79512368e-03</internalNodes><leafValues>-1.07609853e-01 1.07609853e-01</leafValues></_>
    <_><internalNodes>0 -1 575 1.24699739e-03</internalNodes><leafValues>-1.02485240e-01 1.02485240e-01</leafValues></_>
    <_><internalNodes>0 -1 576 -1.65920553e-03</internalNodes><leafValues>-8.90463144e-02 8.90463144e-02</leafValues></_>
    <_><internalNodes>0 -1 577 -1.91253442e-02</internalNodes><leafValues>1.09816864e-01 -1.09816864e-01</leafValues></_>
    <_><internalNodes>0 -1 578 4.01385993e-01</internalNodes><leafValues>-9.09440145e-02 9.09440145e-02</leafValues></_>
    <_><internalNodes>0 -1 579 1.39371166e-03</internalNodes><leafValues>-9.52376202e-02 9.52376202e-02</leafValues></_>
    <_><internalNodes>0 -1 580 3.75935785e-03</internalNodes><leafValues>1.03346393e-01 -1.03346393e-01</leafValues></_>
    <_><internalNodes>0 -1 581 3.64798587e-03</internalNodes><leafValues>1.03184752e-01 -1.03184752e-01</leafValues></_>
    <_><internalNodes>0 -1 582 -2.33901455e-03</internalNodes><leafValues>1.11097179e-01 -1.11097179e-01</leafValues></_>
    <_><internalNodes>0 -1 583 -2.45282352e-02</internalNodes><leafValues>-1.01719372e-01 1.01719372e-01</leafValues></_>
    <_><internalNodes>0 -1 584 -1.63535809e-03</internalNodes><leafValues>1.01709142e-01 -1.01709142e-01</leafValues></_>
    <_><internalNodes>0 -1 585 -3.46859917e-03</internalNodes><leafValues>1.03791736e-01 -1.03791736e-01</leafValues></_>
    <_><internalNodes>0 -1 586 9.62991919e-03</internalNodes><leafValues>1.08610086e-01 -1.08610086e-01</leafValues></_>
    <_><internalNodes>0 -1 587 5.05324686e-03</internalNodes><leafValues>1.01643719e-01 -1.01643719e-01</leafValues></_>
    <_><internalNodes>0 -1 588 -4.00478346e-03</internalNodes><leafValues>-8.46125707e-02 8.46125707e-02</leafValues></_>
    <_><internalNodes>0 -1 589 -7.12629175e-03</internalNodes><leafValues>9.29192752e-02 -9.29192752e-02</leafValues></_>
    <_><internalNodes>0 -1 590 2.32475251e-03</internalNodes><leafValues>1.15998052e-01 -1.15998052e-01</leafValues></_>
    <_><internalNodes>0 -1 591 1.92729812e-02</internalNodes><leafValues>1.08598419e-01 -1.08598419e-01</leafValues></_>
    <_><internalNodes>0 -1 592 -1.05136782e-02</internalNodes><leafValues>-1.09028198e-01 1.09028198e-01</leafValues></_>
  </weakClassifiers></_>
</stages>
<features>
  <_><rects><_>0 3 24 4 -1.00000000e+00</_><_>8 3 8 4 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>2 8 16 6 -1.00000000e+00</_><_>2 11 16 3 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 4 4 8 -1.00000000e+00</_><_>11 4 2 8 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>2 0 21 9 -1.00000000e+00</_><_>2 3 21 3 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>18 2 6 17 -1.00000000e+00</_><_>21 2 3 17 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>16 8 2 12 -1.00000000e+00</_><_>16 11 2 6 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>2 1 20 4 -1.00000000e+00</_><_>7 1 10 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>1 7 19 12 -1.00000000e+00</_><_>1 11 19 4 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 8 9 2 -1.00000000e+00</_><_>10 8 3 2 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>1 0 6 22 -1.00000000e+00</_><_>4 0 3 22 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>6 1 15 8 -1.00000000e+00</_><_>6 3 15 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 6 2 8 -1.00000000e+00</_><_>11 6 1 8 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>15 7 3 8 -1.00000000e+00</_><_>15 11 3 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>14 4 9 15 -1.00000000e+00</_><_>17 4 3 15 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>2 0 20 2 -1.00000000e+00</_><_>2 1 20 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>6 8 2 12 -1.00000000e+00</_><_>6 11 2 6 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>6 3 12 7 -1.00000000e+00</_><_>10 3 4 7 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 4 24 16 -1.00000000e+00</_><_>6 4 12 16 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 1 24 5 -1.00000000e+00</_><_>6 1 12 5 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 9 19 9 -1.00000000e+00</_><_>5 12 19 3 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 6 15 6 -1.00000000e+00</_><_>5 8 15 2 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>8 5 9 6 -1.00000000e+00</_><_>11 5 3 6 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 12 8 4 -1.00000000e+00</_><_>4 12 4 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>14 13 9 1 -1.00000000e+00</_><_>17 13 3 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 0 11 9 -1.00000000e+00</_><_>7 3 11 3 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>4 18 6 6 -1.00000000e+00</_><_>4 18 3 3 2.00000000e+00</_><_>7 21 3 3 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 6 1 10 -1.00000000e+00</_><_>7 11 1 5 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>14 2 8 1 -1.00000000e+00</_><_>18 2 4 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>12 7 2 3 -1.00000000e+00</_><_>13 7 1 3 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>12 7 6 10 -1.00000000e+00</_><_>12 7 3 5 2.00000000e+00</_><_>15 12 3 5 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 7 24 17 -1.00000000e+00</_><_>6 7 12 17 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>6 21 15 3 -1.00000000e+00</_><_>11 21 5 3 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>9 10 9 2 -1.00000000e+00</_><_>9 11 9 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 7 9 14 -1.00000000e+00</_><_>10 14 9 7 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>4 2 4 10 -1.00000000e+00</_><_>4 2 2 5 2.00000000e+00</_><_>6 7 2 5 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>8 2 16 20 -1.00000000e+00</_><_>12 2 8 20 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>4 10 3 2 -1.00000000e+00</_><_>4 11 3 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 19 4 3 -1.00000000e+00</_><_>7 20 4 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 2 24 5 -1.00000000e+00</_><_>6 2 12 5 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>1 9 17 2 -1.00000000e+00</_><_>1 10 17 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 19 24 3 -1.00000000e+00</_><_>6 19 12 3 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>9 7 6 2 -1.00000000e+00</_><_>11 7 2 2 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 5 15 9 -1.00000000e+00</_><_>5 8 15 3 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>18 2 6 10 -1.00000000e+00</_><_>21 2 3 10 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>8 0 1 8 -1.00000000e+00</_><_>8 2 1 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>15 13 2 3 -1.00000000e+00</_><_>16 13 1 3 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>3 13 14 6 -1.00000000e+00</_><_>3 16 14 3 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>3 12 6 3 -1.00000000e+00</_><_>5 12 2 3 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>16 9 2 4 -1.00000000e+00</_><_>16 11 2 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 6 1 12 -1.00000000e+00</_><_>7 12 1 6 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>4 1 6 2 -1.00000000e+00</_><_>7 1 3 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 8 8 1 -1.00000000e+00</_><_>14 8 4 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 10 4 1 -1.00000000e+00</_><_>11 10 2 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>14 0 6 2 -1.00000000e+00</_><_>14 1 6 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 0 8 9 -1.00000000e+00</_><_>10 3 8 3 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>3 8 6 6 -1.00000000e+00</_><_>3 8 3 3 2.00000000e+00</_><_>6 11 3 3 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 1 6 21 -1.00000000e+00</_><_>3 1 3 21 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 8 24 15 -1.00000000e+00</_><_>6 8 12 15 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>8 10 16 14 -1.00000000e+00</_><_>12 10 8 14 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>3 11 11 4 -1.00000000e+00</_><_>3 12 11 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 7 8 14 -1.00000000e+00</_><_>7 14 8 7 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>20 2 4 20 -1.00000000e+00</_><_>22 2 2 20 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>8 0 4 13 -1.00000000e+00</_><_>10 0 2 13 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 3 24 20 -1.00000000e+00</_><_>12 3 12 20 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>11 7 11 15 -1.00000000e+00</_><_>11 12 11 5 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 22 3 2 -1.00000000e+00</_><_>5 23 3 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 11 6 5 -1.00000000e+00</_><_>9 11 2 5 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 4 11 4 -1.00000000e+00</_><_>5 5 11 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 3 24 4 -1.00000000e+00</_><_>6 3 12 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>15 14 6 1 -1.00000000e+00</_><_>17 14 2 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>6 8 2 6 -1.00000000e+00</_><_>6 11 2 3 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 5 4 8 -1.00000000e+00</_><_>11 5 2 8 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 17 4 6 -1.00000000e+00</_><_>5 17 2 3 2.00000000e+00</_><_>7 20 2 3 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>15 8 1 4 -1.00000000e+00</_><_>15 10 1 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>18 2 6 16 -1.00000000e+00</_><_>21 2 3 16 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>15 5 8 4 -1.00000000e+00</_><_>15 5 4 2 2.00000000e+00</_><_>19 7 4 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>2 3 8 8 -1.00000000e+00</_><_>2 3 4 4 2.00000000e+00</_><_>6 7 4 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>15 0 4 3 -1.00000000e+00</_><_>17 0 2 3 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>3 7 18 15 -1.00000000e+00</_><_>3 12 18 5 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>12 23 12 1 -1.00000000e+00</_><_>16 23 4 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>2 2 22 6 -1.00000000e+00</_><_>2 4 22 2 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 3 24 21 -1.00000000e+00</_><_>12 3 12 21 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>6 3 12 11 -1.00000000e+00</_><_>9 3 6 11 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>1 3 4 19 -1.00000000e+00</_><_>3 3 2 19 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 1 24 23 -1.00000000e+00</_><_>6 1 12 23 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 19 24 4 -1.00000000e+00</_><_>6 19 12 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 9 24 6 -1.00000000e+00</_><_>0 11 24 2 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>9 7 5 14 -1.00000000e+00</_><_>9 14 5 7 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>4 0 3 2 -1.00000000e+00</_><_>4 1 3 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>13 7 2 1 -1.00000000e+00</_><_>14 7 1 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>14 18 3 6 -1.00000000e+00</_><_>14 20 3 2 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>1 11 18 2 -1.00000000e+00</_><_>1 12 18 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 1 4 23 -1.00000000e+00</_><_>2 1 2 23 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>8 15 2 1 -1.00000000e+00</_><_>9 15 1 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>6 0 17 3 -1.00000000e+00</_><_>6 1 17 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>8 5 4 4 -1.00000000e+00</_><_>10 5 2 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 1 24 23 -1.00000000e+00</_><_>12 1 12 23 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>15 14 5 2 -1.00000000e+00</_><_>15 15 5 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 7 7 10 -1.00000000e+00</_><_>10 12 7 5 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>4 8 2 8 -1.00000000e+00</_><_>4 8 1 4 2.00000000e+00</_><_>5 12 1 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 9 9 8 -1.00000000e+00</_><_>5 13 9 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 1 13 2 -1.00000000e+00</_><_>10 2 13 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>9 0 4 2 -1.00000000e+00</_><_>10 0 2 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>9 0 4 2 -1.00000000e+00</_><_>10 0 2 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>12 10 7 2 -1.00000000e+00</_><_>12 11 7 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>11 6 5 18 -1.00000000e+00</_><_>11 12 5 6 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>12 6 2 2 -1.00000000e+00</_><_>12 7 2 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 2 6 10 -1.00000000e+00</_><_>3 2 3 10 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>12 10 6 3 -1.00000000e+00</_><_>14 10 2 3 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>12 9 2 3 -1.00000000e+00</_><_>12 10 2 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>1 9 1 6 -1.00000000e+00</_><_>1 11 1 2 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>4 7 18 10 -1.00000000e+00</_><_>4 7 9 5 2.00000000e+00</_><_>13 12 9 5 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 0 8 23 -1.00000000e+00</_><_>2 0 4 23 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 0 24 23 -1.00000000e+00</_><_>8 0 8 23 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>17 6 1 10 -1.00000000e+00</_><_>17 11 1 5 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>14 2 10 10 -1.00000000e+00</_><_>14 2 5 5 2.00000000e+00</_><_>19 7 5 5 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>3 1 6 10 -1.00000000e+00</_><_>3 1 3 5 2.00000000e+00</_><_>6 6 3 5 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 2 6 13 -1.00000000e+00</_><_>3 2 3 13 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>12 6 2 7 -1.00000000e+00</_><_>13 6 1 7 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>6 12 4 4 -1.00000000e+00</_><_>8 12 2 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 7 24 4 -1.00000000e+00</_><_>0 8 24 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>12 10 12 7 -1.00000000e+00</_><_>16 10 4 7 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>15 13 3 6 -1.00000000e+00</_><_>15 16 3 3 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>4 22 16 1 -1.00000000e+00</_><_>8 22 8 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>4 0 13 9 -1.00000000e+00</_><_>4 3 13 3 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 4 6 9 -1.00000000e+00</_><_>10 4 3 9 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 9 13 4 -1.00000000e+00</_><_>0 11 13 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 4 6 3 -1.00000000e+00</_><_>9 5 2 1 9.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 13 5 6 -1.00000000e+00</_><_>5 16 5 3 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>2 9 2 9 -1.00000000e+00</_><_>2 12 2 3 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>13 1 2 9 -1.00000000e+00</_><_>14 1 1 9 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 0 4 3 -1.00000000e+00</_><_>10 1 4 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 6 2 4 -1.00000000e+00</_><_>10 6 1 2 2.00000000e+00</_><_>11 8 1 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>2 2 22 22 -1.00000000e+00</_><_>13 2 11 22 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 8 22 16 -1.00000000e+00</_><_>11 8 11 16 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>20 3 2 7 -1.00000000e+00</_><_>21 3 1 7 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 8 1 8 -1.00000000e+00</_><_>5 12 1 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>4 3 2 1 -1.00000000e+00</_><_>5 3 1 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>16 7 8 16 -1.00000000e+00</_><_>20 7 4 16 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>13 18 8 4 -1.00000000e+00</_><_>13 18 4 2 2.00000000e+00</_><_>17 20 4 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>2 21 15 3 -1.00000000e+00</_><_>7 21 5 3 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>3 10 19 4 -1.00000000e+00</_><_>3 11 19 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>18 3 5 12 -1.00000000e+00</_><_>18 7 5 4 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 12 9 12 -1.00000000e+00</_><_>7 18 9 6 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 4 6 20 -1.00000000e+00</_><_>3 4 3 20 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>1 12 19 3 -1.00000000e+00</_><_>1 13 19 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>16 0 2 1 -1.00000000e+00</_><_>17 0 1 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>6 7 12 4 -1.00000000e+00</_><_>10 7 4 4 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>9 16 4 3 -1.00000000e+00</_><_>9 17 4 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>9 6 3 6 -1.00000000e+00</_><_>10 6 1 6 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>4 13 1 3 -1.00000000e+00</_><_>4 14 1 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>3 8 11 8 -1.00000000e+00</_><_>3 12 11 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 3 4 1 -1.00000000e+00</_><_>8 3 2 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 1 3 7 -1.00000000e+00</_><_>8 1 1 7 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>13 1 4 7 -1.00000000e+00</_><_>14 1 2 7 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>6 10 10 4 -1.00000000e+00</_><_>6 12 10 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>9 0 2 10 -1.00000000e+00</_><_>10 0 1 10 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 1 15 22 -1.00000000e+00</_><_>5 1 5 22 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>9 16 4 3 -1.00000000e+00</_><_>9 17 4 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>15 9 5 6 -1.00000000e+00</_><_>15 11 5 2 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>13 8 3 15 -1.00000000e+00</_><_>14 13 1 5 9.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>9 19 2 2 -1.00000000e+00</_><_>9 20 2 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>3 1 18 9 -1.00000000e+00</_><_>3 4 18 3 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>8 1 16 23 -1.00000000e+00</_><_>12 1 8 23 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 7 12 14 -1.00000000e+00</_><_>7 7 6 7 2.00000000e+00</_><_>13 14 6 7 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 1 3 7 -1.00000000e+00</_><_>8 1 1 7 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 23 24 1 -1.00000000e+00</_><_>6 23 12 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 5 3 16 -1.00000000e+00</_><_>7 13 3 8 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 6 10 4 -1.00000000e+00</_><_>7 7 10 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>4 13 1 3 -1.00000000e+00</_><_>4 14 1 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 19 4 3 -1.00000000e+00</_><_>10 20 4 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 3 10 20 -1.00000000e+00</_><_>5 8 10 10 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>1 1 22 23 -1.00000000e+00</_><_>12 1 11 23 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>16 3 8 20 -1.00000000e+00</_><_>20 3 4 20 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 1 12 7 -1.00000000e+00</_><_>6 1 6 7 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>15 3 1 6 -1.00000000e+00</_><_>15 6 1 3 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>3 7 4 8 -1.00000000e+00</_><_>3 7 2 4 2.00000000e+00</_><_>5 11 2 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>9 2 6 17 -1.00000000e+00</_><_>11 2 2 17 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>2 0 3 24 -1.00000000e+00</_><_>2 8 3 8 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>4 0 5 9 -1.00000000e+00</_><_>4 3 5 3 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>16 8 5 8 -1.00000000e+00</_><_>16 12 5 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>6 23 12 1 -1.00000000e+00</_><_>10 23 4 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>14 0 6 2 -1.00000000e+00</_><_>17 0 3 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>9 9 6 1 -1.00000000e+00</_><_>11 9 2 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 10 23 2 -1.00000000e+00</_><_>0 11 23 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>11 15 6 4 -1.00000000e+00</_><_>11 15 3 2 2.00000000e+00</_><_>14 17 3 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 14 1 10 -1.00000000e+00</_><_>10 19 1 5 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>14 3 6 2 -1.00000000e+00</_><_>14 4 6 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 0 2 5 -1.00000000e+00</_><_>8 0 1 5 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>18 14 3 2 -1.00000000e+00</_><_>18 15 3 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>3 9 15 2 -1.00000000e+00</_><_>3 10 15 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 12 15 12 -1.00000000e+00</_><_>5 12 5 12 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 4 8 18 -1.00000000e+00</_><_>7 13 8 9 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>6 8 11 8 -1.00000000e+00</_><_>6 12 11 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>15 3 3 6 -1.00000000e+00</_><_>16 3 1 6 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>20 10 2 6 -1.00000000e+00</_><_>20 12 2 2 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>9 17 7 3 -1.00000000e+00</_><_>9 18 7 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>14 1 3 8 -1.00000000e+00</_><_>15 1 1 8 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>1 0 17 2 -1.00000000e+00</_><_>1 1 17 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>19 13 1 3 -1.00000000e+00</_><_>19 14 1 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 13 2 1 -1.00000000e+00</_><_>11 13 1 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>14 3 8 8 -1.00000000e+00</_><_>14 3 4 4 2.00000000e+00</_><_>18 7 4 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 1 22 23 -1.00000000e+00</_><_>11 1 11 23 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>9 21 12 2 -1.00000000e+00</_><_>13 21 4 2 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 18 3 3 -1.00000000e+00</_><_>10 19 3 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 21 24 3 -1.00000000e+00</_><_>6 21 12 3 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 1 24 20 -1.00000000e+00</_><_>6 1 12 20 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>8 7 6 3 -1.00000000e+00</_><_>11 7 3 3 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 3 4 4 -1.00000000e+00</_><_>8 3 2 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>1 11 17 4 -1.00000000e+00</_><_>1 12 17 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>13 13 4 2 -1.00000000e+00</_><_>15 13 2 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 18 3 3 -1.00000000e+00</_><_>10 19 3 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>9 17 7 3 -1.00000000e+00</_><_>9 18 7 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 3 4 5 -1.00000000e+00</_><_>11 3 2 5 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 6 1 3 -1.00000000e+00</_><_>7 7 1 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>1 1 6 20 -1.00000000e+00</_><_>4 1 3 20 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 14 7 6 -1.00000000e+00</_><_>5 17 7 3 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>20 0 4 24 -1.00000000e+00</_><_>22 0 2 24 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>12 15 8 8 -1.00000000e+00</_><_>12 17 8 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>12 13 6 2 -1.00000000e+00</_><_>14 13 2 2 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>11 18 3 6 -1.00000000e+00</_><_>12 18 1 6 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>18 6 6 9 -1.00000000e+00</_><_>20 6 2 9 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 4 15 12 -1.00000000e+00</_><_>10 8 5 4 9.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>12 15 1 8 -1.00000000e+00</_><_>12 19 1 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>13 8 2 15 -1.00000000e+00</_><_>13 13 2 5 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>16 9 4 2 -1.00000000e+00</_><_>16 10 4 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>6 0 2 14 -1.00000000e+00</_><_>6 0 1 7 2.00000000e+00</_><_>7 7 1 7 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 0 8 24 -1.00000000e+00</_><_>2 0 4 24 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>2 0 20 24 -1.00000000e+00</_><_>12 0 10 24 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>4 3 20 20 -1.00000000e+00</_><_>14 3 10 20 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>3 5 8 18 -1.00000000e+00</_><_>3 11 8 6 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>6 5 5 3 -1.00000000e+00</_><_>6 6 5 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 3 5 4 -1.00000000e+00</_><_>7 4 5 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>1 6 20 14 -1.00000000e+00</_><_>1 6 10 7 2.00000000e+00</_><_>11 13 10 7 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>19 2 2 2 -1.00000000e+00</_><_>20 2 1 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>21 10 2 4 -1.00000000e+00</_><_>21 11 2 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>8 5 8 2 -1.00000000e+00</_><_>10 5 4 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 0 23 3 -1.00000000e+00</_><_>0 1 23 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>3 14 4 3 -1.00000000e+00</_><_>3 15 4 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 6 3 6 -1.00000000e+00</_><_>0 8 3 2 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>13 0 3 8 -1.00000000e+00</_><_>14 0 1 8 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>13 20 2 4 -1.00000000e+00</_><_>13 21 2 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 8 18 12 -1.00000000e+00</_><_>5 12 18 4 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>13 0 3 8 -1.00000000e+00</_><_>14 0 1 8 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>20 3 4 13 -1.00000000e+00</_><_>21 3 2 13 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>15 0 1 4 -1.00000000e+00</_><_>15 2 1 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>17 20 6 3 -1.00000000e+00</_><_>17 21 6 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>11 7 4 2 -1.00000000e+00</_><_>13 7 2 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 1 24 8 -1.00000000e+00</_><_>0 1 12 4 2.00000000e+00</_><_>12 5 12 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 22 4 2 -1.00000000e+00</_><_>5 23 4 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 0 3 4 -1.00000000e+00</_><_>8 0 1 4 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>8 19 8 3 -1.00000000e+00</_><_>8 20 8 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>4 8 18 12 -1.00000000e+00</_><_>10 12 6 4 9.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 0 24 19 -1.00000000e+00</_><_>6 0 12 19 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 18 6 6 -1.00000000e+00</_><_>5 18 3 3 2.00000000e+00</_><_>8 21 3 3 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>16 7 3 12 -1.00000000e+00</_><_>16 11 3 4 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>8 7 4 2 -1.00000000e+00</_><_>10 7 2 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>1 1 22 8 -1.00000000e+00</_><_>1 3 22 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>3 0 6 4 -1.00000000e+00</_><_>6 0 3 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>8 12 4 1 -1.00000000e+00</_><_>9 12 2 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>13 12 6 7 -1.00000000e+00</_><_>16 12 3 7 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>1 1 6 17 -1.00000000e+00</_><_>3 1 2 17 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>12 10 2 1 -1.00000000e+00</_><_>13 10 1 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>3 18 21 6 -1.00000000e+00</_><_>10 18 7 6 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 9 11 2 -1.00000000e+00</_><_>7 10 11 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>16 0 4 3 -1.00000000e+00</_><_>18 0 2 3 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>11 5 6 6 -1.00000000e+00</_><_>14 5 3 6 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 9 1 4 -1.00000000e+00</_><_>7 11 1 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>4 11 6 8 -1.00000000e+00</_><_>4 15 6 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>6 3 12 12 -1.00000000e+00</_><_>10 7 4 4 9.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 14 6 1 -1.00000000e+00</_><_>8 14 3 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>9 8 1 14 -1.00000000e+00</_><_>9 15 1 7 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 1 12 17 -1.00000000e+00</_><_>8 1 6 17 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>2 2 17 3 -1.00000000e+00</_><_>2 3 17 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>18 4 4 12 -1.00000000e+00</_><_>19 4 2 12 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>11 6 6 16 -1.00000000e+00</_><_>11 14 6 8 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>8 11 4 2 -1.00000000e+00</_><_>8 12 4 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>16 3 6 10 -1.00000000e+00</_><_>16 3 3 5 2.00000000e+00</_><_>19 8 3 5 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>18 3 6 19 -1.00000000e+00</_><_>20 3 2 19 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>14 0 4 4 -1.00000000e+00</_><_>14 2 4 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 8 5 4 -1.00000000e+00</_><_>10 9 5 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>11 10 5 4 -1.00000000e+00</_><_>11 12 5 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 6 3 3 -1.00000000e+00</_><_>5 7 3 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>2 2 18 21 -1.00000000e+00</_><_>11 2 9 21 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 8 22 15 -1.00000000e+00</_><_>11 8 11 15 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>9 8 8 10 -1.00000000e+00</_><_>9 8 4 5 2.00000000e+00</_><_>13 13 4 5 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>14 6 4 3 -1.00000000e+00</_><_>15 6 2 3 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>14 1 3 8 -1.00000000e+00</_><_>15 1 1 8 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>12 3 4 1 -1.00000000e+00</_><_>13 3 2 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>9 6 15 18 -1.00000000e+00</_><_>9 12 15 6 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>12 9 3 15 -1.00000000e+00</_><_>13 14 1 5 9.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>6 15 1 2 -1.00000000e+00</_><_>6 16 1 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>11 17 5 3 -1.00000000e+00</_><_>11 18 5 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 0 6 22 -1.00000000e+00</_><_>3 0 3 22 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 11 15 13 -1.00000000e+00</_><_>5 11 5 13 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 10 1 2 -1.00000000e+00</_><_>10 11 1 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>11 17 5 3 -1.00000000e+00</_><_>11 18 5 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 7 6 15 -1.00000000e+00</_><_>10 12 6 5 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 16 1 8 -1.00000000e+00</_><_>10 20 1 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>13 2 3 4 -1.00000000e+00</_><_>14 2 1 4 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>9 16 7 3 -1.00000000e+00</_><_>9 17 7 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 11 16 2 -1.00000000e+00</_><_>9 11 8 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>18 16 4 3 -1.00000000e+00</_><_>18 17 4 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 21 24 1 -1.00000000e+00</_><_>6 21 12 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>15 0 8 3 -1.00000000e+00</_><_>15 1 8 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>17 16 5 8 -1.00000000e+00</_><_>17 20 5 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 0 2 1 -1.00000000e+00</_><_>8 0 1 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>4 14 2 4 -1.00000000e+00</_><_>4 15 2 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 17 2 3 -1.00000000e+00</_><_>10 18 2 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>16 7 8 17 -1.00000000e+00</_><_>20 7 4 17 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 6 3 3 -1.00000000e+00</_><_>5 7 3 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>20 4 4 7 -1.00000000e+00</_><_>22 4 2 7 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>13 2 6 1 -1.00000000e+00</_><_>16 2 3 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>17 13 3 4 -1.00000000e+00</_><_>17 14 3 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 17 2 3 -1.00000000e+00</_><_>10 18 2 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>14 10 1 2 -1.00000000e+00</_><_>14 11 1 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>12 12 4 1 -1.00000000e+00</_><_>13 12 2 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 7 9 13 -1.00000000e+00</_><_>8 7 3 13 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>3 12 2 3 -1.00000000e+00</_><_>3 13 2 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>11 6 6 16 -1.00000000e+00</_><_>11 14 6 8 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 0 5 9 -1.00000000e+00</_><_>7 3 5 3 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>3 16 1 3 -1.00000000e+00</_><_>3 17 1 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>11 18 4 3 -1.00000000e+00</_><_>11 19 4 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>11 18 4 3 -1.00000000e+00</_><_>11 19 4 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 1 8 6 -1.00000000e+00</_><_>0 3 8 2 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 2 24 2 -1.00000000e+00</_><_>0 2 12 1 2.00000000e+00</_><_>12 3 12 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>18 10 6 8 -1.00000000e+00</_><_>18 12 6 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>3 2 2 4 -1.00000000e+00</_><_>4 2 1 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>2 20 5 3 -1.00000000e+00</_><_>2 21 5 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>17 7 2 10 -1.00000000e+00</_><_>17 7 1 5 2.00000000e+00</_><_>18 12 1 5 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>11 16 3 3 -1.00000000e+00</_><_>11 17 3 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>6 9 1 2 -1.00000000e+00</_><_>6 10 1 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>15 15 8 2 -1.00000000e+00</_><_>15 16 8 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>2 17 5 3 -1.00000000e+00</_><_>2 18 5 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>17 19 6 3 -1.00000000e+00</_><_>17 20 6 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 0 16 23 -1.00000000e+00</_><_>4 0 8 23 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 1 4 4 -1.00000000e+00</_><_>10 1 2 2 2.00000000e+00</_><_>12 3 2 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>6 3 12 12 -1.00000000e+00</_><_>10 7 4 4 9.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>2 7 12 16 -1.00000000e+00</_><_>2 11 12 8 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>3 16 1 3 -1.00000000e+00</_><_>3 17 1 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 3 2 6 -1.00000000e+00</_><_>0 5 2 2 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>17 1 1 2 -1.00000000e+00</_><_>17 2 1 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>3 7 20 10 -1.00000000e+00</_><_>3 7 10 5 2.00000000e+00</_><_>13 12 10 5 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 12 2 4 -1.00000000e+00</_><_>10 13 2 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 6 3 3 -1.00000000e+00</_><_>5 7 3 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 6 4 4 -1.00000000e+00</_><_>6 6 2 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>12 1 4 1 -1.00000000e+00</_><_>13 1 2 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>11 10 4 3 -1.00000000e+00</_><_>11 11 4 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>8 8 3 4 -1.00000000e+00</_><_>9 8 1 4 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>1 16 15 8 -1.00000000e+00</_><_>6 16 5 8 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>11 10 4 3 -1.00000000e+00</_><_>11 11 4 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 2 7 6 -1.00000000e+00</_><_>10 4 7 2 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 1 3 6 -1.00000000e+00</_><_>6 1 1 6 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 2 24 6 -1.00000000e+00</_><_>8 2 8 6 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>9 5 6 5 -1.00000000e+00</_><_>11 5 2 5 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>18 2 6 18 -1.00000000e+00</_><_>21 2 3 18 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 3 5 12 -1.00000000e+00</_><_>5 7 5 4 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>15 13 3 6 -1.00000000e+00</_><_>15 16 3 3 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>1 0 4 21 -1.00000000e+00</_><_>3 0 2 21 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>18 1 2 10 -1.00000000e+00</_><_>18 1 1 5 2.00000000e+00</_><_>19 6 1 5 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 9 4 7 -1.00000000e+00</_><_>11 9 2 7 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>11 8 11 6 -1.00000000e+00</_><_>11 11 11 3 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 9 4 2 -1.00000000e+00</_><_>5 10 4 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 20 8 4 -1.00000000e+00</_><_>10 20 4 2 2.00000000e+00</_><_>14 22 4 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 14 24 8 -1.00000000e+00</_><_>6 14 12 8 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>8 0 1 2 -1.00000000e+00</_><_>8 1 1 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>6 14 12 2 -1.00000000e+00</_><_>9 14 6 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>12 6 11 6 -1.00000000e+00</_><_>12 8 11 2 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>4 13 18 6 -1.00000000e+00</_><_>4 13 9 3 2.00000000e+00</_><_>13 16 9 3 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>9 8 6 15 -1.00000000e+00</_><_>9 13 6 5 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>8 4 9 1 -1.00000000e+00</_><_>11 4 3 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>20 5 4 19 -1.00000000e+00</_><_>22 5 2 19 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>11 4 3 3 -1.00000000e+00</_><_>11 5 3 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>12 12 8 6 -1.00000000e+00</_><_>16 12 4 6 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 1 22 2 -1.00000000e+00</_><_>0 1 11 1 2.00000000e+00</_><_>11 2 11 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 0 6 23 -1.00000000e+00</_><_>2 0 2 23 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>17 7 1 3 -1.00000000e+00</_><_>17 8 1 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>17 7 1 3 -1.00000000e+00</_><_>17 8 1 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>3 0 18 8 -1.00000000e+00</_><_>3 0 9 4 2.00000000e+00</_><_>12 4 9 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>15 13 6 3 -1.00000000e+00</_><_>17 13 2 3 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 18 2 6 -1.00000000e+00</_><_>7 20 2 2 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>17 14 4 3 -1.00000000e+00</_><_>17 15 4 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>4 9 20 15 -1.00000000e+00</_><_>14 9 10 15 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 7 15 6 -1.00000000e+00</_><_>10 9 5 2 9.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>1 2 4 11 -1.00000000e+00</_><_>2 2 2 11 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>8 9 6 3 -1.00000000e+00</_><_>8 10 6 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>4 4 4 6 -1.00000000e+00</_><_>4 4 2 3 2.00000000e+00</_><_>6 7 2 3 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>18 15 2 3 -1.00000000e+00</_><_>18 16 2 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>15 16 9 2 -1.00000000e+00</_><_>15 17 9 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>13 1 2 8 -1.00000000e+00</_><_>13 3 2 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>3 12 1 3 -1.00000000e+00</_><_>3 13 1 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>2 3 22 6 -1.00000000e+00</_><_>2 3 11 3 2.00000000e+00</_><_>13 6 11 3 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>12 17 1 3 -1.00000000e+00</_><_>12 18 1 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>1 0 20 24 -1.00000000e+00</_><_>11 0 10 24 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>9 8 3 2 -1.00000000e+00</_><_>10 8 1 2 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 17 10 3 -1.00000000e+00</_><_>5 18 10 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 4 2 1 -1.00000000e+00</_><_>8 4 1 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>6 1 3 4 -1.00000000e+00</_><_>7 1 1 4 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>17 7 1 3 -1.00000000e+00</_><_>17 8 1 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>8 6 10 12 -1.00000000e+00</_><_>8 12 10 6 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>15 0 3 6 -1.00000000e+00</_><_>16 0 1 6 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 3 6 4 -1.00000000e+00</_><_>7 3 2 4 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>13 7 6 2 -1.00000000e+00</_><_>15 7 2 2 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>14 0 2 3 -1.00000000e+00</_><_>15 0 1 3 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>13 6 6 3 -1.00000000e+00</_><_>13 7 6 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 10 1 12 -1.00000000e+00</_><_>10 14 1 4 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>8 0 3 24 -1.00000000e+00</_><_>8 6 3 12 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 16 1 8 -1.00000000e+00</_><_>5 20 1 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>2 1 20 23 -1.00000000e+00</_><_>12 1 10 23 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 5 5 3 -1.00000000e+00</_><_>5 6 5 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>12 13 6 3 -1.00000000e+00</_><_>14 14 2 1 9.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 5 5 3 -1.00000000e+00</_><_>5 6 5 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 6 12 9 -1.00000000e+00</_><_>10 6 6 9 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>13 0 1 3 -1.00000000e+00</_><_>13 1 1 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>14 5 4 3 -1.00000000e+00</_><_>14 6 4 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 7 12 12 -1.00000000e+00</_><_>7 7 6 6 2.00000000e+00</_><_>13 13 6 6 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>15 5 3 3 -1.00000000e+00</_><_>15 6 3 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 0 8 21 -1.00000000e+00</_><_>2 0 4 21 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 14 1 2 -1.00000000e+00</_><_>5 15 1 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 5 22 17 -1.00000000e+00</_><_>11 5 11 17 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>21 8 1 3 -1.00000000e+00</_><_>21 9 1 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>8 17 15 4 -1.00000000e+00</_><_>8 18 15 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>2 14 17 9 -1.00000000e+00</_><_>2 17 17 3 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>16 10 8 6 -1.00000000e+00</_><_>16 12 8 2 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 0 24 24 -1.00000000e+00</_><_>6 0 12 24 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>4 3 3 2 -1.00000000e+00</_><_>4 4 3 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>1 3 16 9 -1.00000000e+00</_><_>9 3 8 9 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>12 0 3 7 -1.00000000e+00</_><_>13 0 1 7 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>11 20 10 2 -1.00000000e+00</_><_>11 20 5 1 2.00000000e+00</_><_>16 21 5 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>13 6 6 3 -1.00000000e+00</_><_>13 7 6 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>4 3 18 2 -1.00000000e+00</_><_>4 3 9 1 2.00000000e+00</_><_>13 4 9 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>1 9 10 9 -1.00000000e+00</_><_>1 12 10 3 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>8 7 12 6 -1.00000000e+00</_><_>12 9 4 2 9.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>2 11 6 6 -1.00000000e+00</_><_>2 13 6 2 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 12 2 4 -1.00000000e+00</_><_>8 12 1 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>2 17 6 6 -1.00000000e+00</_><_>2 19 6 2 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>4 2 4 7 -1.00000000e+00</_><_>5 2 2 7 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>6 1 2 3 -1.00000000e+00</_><_>7 1 1 3 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>6 10 4 7 -1.00000000e+00</_><_>8 10 2 7 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 20 3 4 -1.00000000e+00</_><_>11 20 1 4 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>1 5 3 6 -1.00000000e+00</_><_>2 5 1 6 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>14 8 2 12 -1.00000000e+00</_><_>14 12 2 4 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 1 24 6 -1.00000000e+00</_><_>0 1 12 3 2.00000000e+00</_><_>12 4 12 3 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>6 1 3 4 -1.00000000e+00</_><_>7 1 1 4 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>14 1 3 3 -1.00000000e+00</_><_>15 2 1 1 9.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>22 0 2 24 -1.00000000e+00</_><_>23 0 1 24 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>20 3 3 12 -1.00000000e+00</_><_>21 3 1 12 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>14 13 9 4 -1.00000000e+00</_><_>14 15 9 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 8 8 2 -1.00000000e+00</_><_>14 8 4 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>11 14 3 3 -1.00000000e+00</_><_>11 15 3 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>8 1 3 9 -1.00000000e+00</_><_>9 1 1 9 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>3 2 20 20 -1.00000000e+00</_><_>8 2 10 20 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>11 7 4 10 -1.00000000e+00</_><_>12 7 2 10 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>6 13 9 3 -1.00000000e+00</_><_>9 13 3 3 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 12 4 12 -1.00000000e+00</_><_>7 16 4 4 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>6 17 16 3 -1.00000000e+00</_><_>6 18 16 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 6 9 3 -1.00000000e+00</_><_>10 7 3 1 9.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 18 12 3 -1.00000000e+00</_><_>5 19 12 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>8 18 11 3 -1.00000000e+00</_><_>8 19 11 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>13 4 3 15 -1.00000000e+00</_><_>14 4 1 15 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>16 20 7 3 -1.00000000e+00</_><_>16 21 7 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>12 8 2 3 -1.00000000e+00</_><_>12 9 2 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>2 16 6 2 -1.00000000e+00</_><_>2 17 6 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>3 12 1 3 -1.00000000e+00</_><_>3 13 1 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>13 15 2 8 -1.00000000e+00</_><_>13 19 2 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>11 14 3 3 -1.00000000e+00</_><_>11 15 3 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 20 3 4 -1.00000000e+00</_><_>11 20 1 4 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>13 0 6 2 -1.00000000e+00</_><_>13 1 6 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 1 24 9 -1.00000000e+00</_><_>8 4 8 3 9.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>2 23 21 1 -1.00000000e+00</_><_>9 23 7 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>6 2 1 12 -1.00000000e+00</_><_>6 5 1 6 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 8 2 1 -1.00000000e+00</_><_>11 8 1 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>13 12 6 2 -1.00000000e+00</_><_>16 12 3 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>1 0 9 23 -1.00000000e+00</_><_>4 0 3 23 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>17 4 6 3 -1.00000000e+00</_><_>20 4 3 3 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>11 21 5 3 -1.00000000e+00</_><_>11 22 5 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>12 4 2 8 -1.00000000e+00</_><_>13 4 1 8 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>11 6 8 15 -1.00000000e+00</_><_>11 11 8 5 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>4 0 16 3 -1.00000000e+00</_><_>4 1 16 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>13 6 2 3 -1.00000000e+00</_><_>14 6 1 3 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>2 4 4 1 -1.00000000e+00</_><_>4 4 2 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>18 14 1 2 -1.00000000e+00</_><_>18 15 1 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>16 8 1 3 -1.00000000e+00</_><_>16 9 1 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>6 7 11 10 -1.00000000e+00</_><_>6 12 11 5 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 8 15 3 -1.00000000e+00</_><_>10 9 5 1 9.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 8 10 14 -1.00000000e+00</_><_>7 8 5 7 2.00000000e+00</_><_>12 15 5 7 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>14 19 1 4 -1.00000000e+00</_><_>14 20 1 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>2 11 20 9 -1.00000000e+00</_><_>2 14 20 3 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 1 2 2 -1.00000000e+00</_><_>8 1 1 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>6 14 4 2 -1.00000000e+00</_><_>8 14 2 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>3 7 6 3 -1.00000000e+00</_><_>3 8 6 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>9 16 1 6 -1.00000000e+00</_><_>9 18 1 2 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>11 3 3 2 -1.00000000e+00</_><_>12 3 1 2 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>14 1 3 1 -1.00000000e+00</_><_>15 1 1 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>1 7 20 10 -1.00000000e+00</_><_>1 7 10 5 2.00000000e+00</_><_>11 12 10 5 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>9 16 6 8 -1.00000000e+00</_><_>9 20 6 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 8 24 6 -1.00000000e+00</_><_>0 8 12 3 2.00000000e+00</_><_>12 11 12 3 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>4 5 4 3 -1.00000000e+00</_><_>4 6 4 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>11 18 2 3 -1.00000000e+00</_><_>11 19 2 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 12 6 11 -1.00000000e+00</_><_>3 12 3 11 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 1 4 11 -1.00000000e+00</_><_>9 1 2 11 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>12 8 3 3 -1.00000000e+00</_><_>13 8 1 3 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>11 0 3 5 -1.00000000e+00</_><_>12 0 1 5 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>17 2 7 9 -1.00000000e+00</_><_>17 5 7 3 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>3 11 16 1 -1.00000000e+00</_><_>7 11 8 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 1 1 2 -1.00000000e+00</_><_>5 2 1 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>9 1 3 4 -1.00000000e+00</_><_>10 1 1 4 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>11 6 9 10 -1.00000000e+00</_><_>11 11 9 5 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 19 2 2 -1.00000000e+00</_><_>10 20 2 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>2 9 15 3 -1.00000000e+00</_><_>7 10 5 1 9.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>19 12 4 4 -1.00000000e+00</_><_>19 13 4 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>17 7 1 3 -1.00000000e+00</_><_>17 8 1 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>2 4 19 20 -1.00000000e+00</_><_>2 9 19 10 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 1 2 14 -1.00000000e+00</_><_>5 1 1 7 2.00000000e+00</_><_>6 8 1 7 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>9 7 3 6 -1.00000000e+00</_><_>10 7 1 6 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>3 16 4 3 -1.00000000e+00</_><_>3 17 4 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>11 14 6 3 -1.00000000e+00</_><_>13 15 2 1 9.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 11 24 11 -1.00000000e+00</_><_>6 11 12 11 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 11 4 10 -1.00000000e+00</_><_>5 16 4 5 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 9 11 2 -1.00000000e+00</_><_>7 10 11 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>9 9 3 3 -1.00000000e+00</_><_>9 10 3 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 8 1 10 -1.00000000e+00</_><_>10 13 1 5 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>9 6 6 3 -1.00000000e+00</_><_>11 7 2 1 9.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>2 11 20 13 -1.00000000e+00</_><_>12 11 10 13 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 3 4 20 -1.00000000e+00</_><_>1 3 2 20 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>9 1 3 4 -1.00000000e+00</_><_>10 1 1 4 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>9 3 2 6 -1.00000000e+00</_><_>9 3 1 3 2.00000000e+00</_><_>10 6 1 3 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>3 3 20 21 -1.00000000e+00</_><_>13 3 10 21 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 13 1 3 -1.00000000e+00</_><_>5 14 1 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>6 1 6 8 -1.00000000e+00</_><_>6 3 6 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>15 17 4 6 -1.00000000e+00</_><_>15 17 2 3 2.00000000e+00</_><_>17 20 2 3 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>1 4 3 13 -1.00000000e+00</_><_>2 4 1 13 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>11 18 2 3 -1.00000000e+00</_><_>11 19 2 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>9 4 12 1 -1.00000000e+00</_><_>13 4 4 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>11 18 2 3 -1.00000000e+00</_><_>11 19 2 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>3 18 4 3 -1.00000000e+00</_><_>3 19 4 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>8 18 4 3 -1.00000000e+00</_><_>8 19 4 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>18 1 6 23 -1.00000000e+00</_><_>21 1 3 23 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>18 6 2 18 -1.00000000e+00</_><_>18 6 1 9 2.00000000e+00</_><_>19 15 1 9 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>11 18 2 3 -1.00000000e+00</_><_>11 19 2 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>3 12 8 12 -1.00000000e+00</_><_>3 16 8 4 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>2 15 5 3 -1.00000000e+00</_><_>2 16 5 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>16 18 8 4 -1.00000000e+00</_><_>16 19 8 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>2 11 20 2 -1.00000000e+00</_><_>2 12 20 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>3 7 6 3 -1.00000000e+00</_><_>3 8 6 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 1 24 6 -1.00000000e+00</_><_>0 1 12 3 2.00000000e+00</_><_>12 4 12 3 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>8 3 4 5 -1.00000000e+00</_><_>9 3 2 5 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>12 10 12 2 -1.00000000e+00</_><_>12 11 12 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>4 14 3 2 -1.00000000e+00</_><_>4 15 3 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 0 6 8 -1.00000000e+00</_><_>10 2 6 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>3 7 15 6 -1.00000000e+00</_><_>8 9 5 2 9.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>3 2 3 12 -1.00000000e+00</_><_>4 6 1 4 9.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>14 1 4 9 -1.00000000e+00</_><_>15 1 2 9 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>23 0 1 4 -1.00000000e+00</_><_>23 2 1 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>16 2 2 2 -1.00000000e+00</_><_>17 2 1 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>5 6 10 14 -1.00000000e+00</_><_>5 13 10 7 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>16 2 4 1 -1.00000000e+00</_><_>17 2 2 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>15 11 2 5 -1.00000000e+00</_><_>16 11 1 5 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 0 8 2 -1.00000000e+00</_><_>2 0 4 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 8 3 12 -1.00000000e+00</_><_>7 11 3 6 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>2 15 7 2 -1.00000000e+00</_><_>2 16 7 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 1 6 16 -1.00000000e+00</_><_>9 1 2 16 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>9 13 5 3 -1.00000000e+00</_><_>9 14 5 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 1 22 23 -1.00000000e+00</_><_>11 1 11 23 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>18 6 6 11 -1.00000000e+00</_><_>20 6 2 11 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>14 6 9 3 -1.00000000e+00</_><_>14 7 9 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>6 7 17 15 -1.00000000e+00</_><_>6 12 17 5 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>17 7 1 3 -1.00000000e+00</_><_>17 8 1 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>0 16 8 2 -1.00000000e+00</_><_>0 17 8 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>16 18 8 4 -1.00000000e+00</_><_>16 19 8 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>20 11 1 3 -1.00000000e+00</_><_>20 12 1 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 19 3 3 -1.00000000e+00</_><_>10 20 3 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>12 2 8 2 -1.00000000e+00</_><_>12 2 4 1 2.00000000e+00</_><_>16 3 4 1 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>18 1 2 3 -1.00000000e+00</_><_>18 2 2 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>2 0 5 3 -1.00000000e+00</_><_>2 1 5 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 11 10 4 -1.00000000e+00</_><_>7 12 10 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>20 13 4 3 -1.00000000e+00</_><_>20 14 4 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>20 1 4 21 -1.00000000e+00</_><_>21 1 2 21 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>2 2 22 22 -1.00000000e+00</_><_>13 2 11 22 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>11 8 2 2 -1.00000000e+00</_><_>12 8 1 2 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>16 2 3 11 -1.00000000e+00</_><_>17 2 1 11 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>14 13 7 3 -1.00000000e+00</_><_>14 14 7 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>16 6 4 3 -1.00000000e+00</_><_>16 7 4 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>7 8 10 14 -1.00000000e+00</_><_>7 8 5 7 2.00000000e+00</_><_>12 15 5 7 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>11 8 2 4 -1.00000000e+00</_><_>12 8 1 4 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>13 2 4 7 -1.00000000e+00</_><_>15 2 2 7 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>13 9 5 14 -1.00000000e+00</_><_>13 16 5 7 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>16 2 2 14 -1.00000000e+00</_><_>16 2 1 7 2.00000000e+00</_><_>17 9 1 7 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>15 2 6 14 -1.00000000e+00</_><_>15 2 3 7 2.00000000e+00</_><_>18 9 3 7 2.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 7 12 3 -1.00000000e+00</_><_>10 8 12 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>2 0 5 3 -1.00000000e+00</_><_>2 1 5 1 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>10 8 4 15 -1.00000000e+00</_><_>10 13 4 5 3.00000000e+00</_></rects><tilted>0</tilted></_>
  <_><rects><_>13 8 2 15 -1.00000000e+00</_><_>13 13 2 5 3.00000000e+00</_></rects><tilted>0</tilted></_>
</features>
</cascade>
</opencv_storage>
