<?xml version="1.0"?>
<opencv_storage>
<!-- Automatically converted from haarcascade2, window size = 64x16 -->
<haarcascade_pltzzz64x16_16STG type_id="opencv-haar-classifier">
  <size>
    64 16</size>
  <stages>
    <_>
      <!-- stage 0 -->
      <trees>
        <_>
          <!-- tree 0 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  32 2 8 6 -1.</_>
                <_>
                  32 4 8 2 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>1.6915600746870041e-002</threshold>
            <left_val>-9.5547717809677124e-001</left_val>
            <right_val>8.9129137992858887e-001</right_val></_></_>
        <_>
          <!-- tree 1 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  0 4 6 10 -1.</_>
                <_>
                  3 4 3 10 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>2.4228349328041077e-002</threshold>
            <left_val>-9.2089319229125977e-001</left_val>
            <right_val>8.8723921775817871e-001</right_val></_></_>
        <_>
          <!-- tree 2 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  55 0 8 6 -1.</_>
                <_>
                  55 0 4 3 2.</_>
                <_>
                  59 3 4 3 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>-1.0168660432100296e-002</threshold>
            <left_val>8.8940089941024780e-001</left_val>
            <right_val>-7.7847331762313843e-001</right_val></_></_>
        <_>
          <!-- tree 3 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  44 7 4 9 -1.</_>
                <_>
                  44 10 4 3 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>2.0863260142505169e-003</threshold>
            <left_val>-8.7998157739639282e-001</left_val>
            <right_val>5.8651781082153320e-001</right_val></_></_></trees>
      <stage_threshold>-2.0683259963989258e+000</stage_threshold>
      <parent>-1</parent>
      <next>-1</next></_>
    <_>
      <!-- stage 1 -->
      <trees>
        <_>
          <!-- tree 0 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  29 1 16 4 -1.</_>
                <_>
                  29 3 16 2 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>2.9062159359455109e-002</threshold>
            <left_val>-8.7765061855316162e-001</left_val>
            <right_val>8.5373121500015259e-001</right_val></_></_>
        <_>
          <!-- tree 1 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  0 5 9 8 -1.</_>
                <_>
                  3 5 3 8 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>2.3903399705886841e-002</threshold>
            <left_val>-9.2079448699951172e-001</left_val>
            <right_val>7.5155001878738403e-001</right_val></_></_>
        <_>
          <!-- tree 2 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  44 0 20 14 -1.</_>
                <_>
                  44 0 10 7 2.</_>
                <_>
                  54 7 10 7 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>-3.5404648631811142e-002</threshold>
            <left_val>6.7834627628326416e-001</left_val>
            <right_val>-9.0937072038650513e-001</right_val></_></_>
        <_>
          <!-- tree 3 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  41 7 6 9 -1.</_>
                <_>
                  43 7 2 9 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>6.2988721765577793e-003</threshold>
            <left_val>-8.1054258346557617e-001</left_val>
            <right_val>5.8985030651092529e-001</right_val></_></_>
        <_>
          <!-- tree 4 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  0 4 21 4 -1.</_>
                <_>
                  7 4 7 4 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>3.4959490876644850e-003</threshold>
            <left_val>-9.7632282972335815e-001</left_val>
            <right_val>4.5473039150238037e-001</right_val></_></_></trees>
      <stage_threshold>-1.6632349491119385e+000</stage_threshold>
      <parent>0</parent>
      <next>-1</next></_>
    <_>
      <!-- stage 2 -->
      <trees>
        <_>
          <!-- tree 0 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  31 2 11 6 -1.</_>
                <_>
                  31 4 11 2 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>2.3864099755883217e-002</threshold>
            <left_val>-9.3137168884277344e-001</left_val>
            <right_val>8.2478952407836914e-001</right_val></_></_>
        <_>
          <!-- tree 1 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  56 3 6 11 -1.</_>
                <_>
                  59 3 3 11 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>-2.5775209069252014e-002</threshold>
            <left_val>8.5526448488235474e-001</left_val>
            <right_val>-8.7574672698974609e-001</right_val></_></_>
        <_>
          <!-- tree 2 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  32 14 32 2 -1.</_>
                <_>
                  32 15 32 1 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>-1.0646049864590168e-002</threshold>
            <left_val>8.5167151689529419e-001</left_val>
            <right_val>-6.7789041996002197e-001</right_val></_></_>
        <_>
          <!-- tree 3 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  0 2 8 14 -1.</_>
                <_>
                  4 2 4 14 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>2.7000989764928818e-002</threshold>
            <left_val>-8.0041092634201050e-001</left_val>
            <right_val>6.4893317222595215e-001</right_val></_></_>
        <_>
          <!-- tree 4 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  19 0 22 6 -1.</_>
                <_>
                  19 0 11 3 2.</_>
                <_>
                  30 3 11 3 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>5.2989721298217773e-003</threshold>
            <left_val>-9.5342522859573364e-001</left_val>
            <right_val>5.0140267610549927e-001</right_val></_></_></trees>
      <stage_threshold>-1.3346730470657349e+000</stage_threshold>
      <parent>1</parent>
      <next>-1</next></_>
    <_>
      <!-- stage 3 -->
      <trees>
        <_>
          <!-- tree 0 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  56 0 6 6 -1.</_>
                <_>
                  56 0 3 3 2.</_>
                <_>
                  59 3 3 3 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>-6.9233630783855915e-003</threshold>
            <left_val>8.2654470205307007e-001</left_val>
            <right_val>-8.5396027565002441e-001</right_val></_></_>
        <_>
          <!-- tree 1 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  32 0 14 12 -1.</_>
                <_>
                  32 0 7 6 2.</_>
                <_>
                  39 6 7 6 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>1.2539249658584595e-001</threshold>
            <left_val>-1.2996139936149120e-002</left_val>
            <right_val>-3.2377028808593750e+003</right_val></_></_>
        <_>
          <!-- tree 2 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  2 1 43 4 -1.</_>
                <_>
                  2 3 43 2 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>6.3474893569946289e-002</threshold>
            <left_val>-6.4648061990737915e-001</left_val>
            <right_val>8.2302427291870117e-001</right_val></_></_>
        <_>
          <!-- tree 3 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  34 10 30 5 -1.</_>
                <_>
                  44 10 10 5 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>4.2217150330543518e-002</threshold>
            <left_val>-7.5190877914428711e-001</left_val>
            <right_val>6.3705182075500488e-001</right_val></_></_>
        <_>
          <!-- tree 4 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  0 9 9 5 -1.</_>
                <_>
                  3 9 3 5 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>2.0000640302896500e-002</threshold>
            <left_val>-6.2077498435974121e-001</left_val>
            <right_val>6.1317932605743408e-001</right_val></_></_></trees>
      <stage_threshold>-1.6521669626235962e+000</stage_threshold>
      <parent>2</parent>
      <next>-1</next></_>
    <_>
      <!-- stage 4 -->
      <trees>
        <_>
          <!-- tree 0 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  2 1 43 6 -1.</_>
                <_>
                  2 3 43 2 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>9.2297486960887909e-002</threshold>
            <left_val>-7.2764229774475098e-001</left_val>
            <right_val>8.0554759502410889e-001</right_val></_></_>
        <_>
          <!-- tree 1 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  53 4 9 8 -1.</_>
                <_>
                  56 4 3 8 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>2.7613969519734383e-002</threshold>
            <left_val>-7.0769268274307251e-001</left_val>
            <right_val>7.3315787315368652e-001</right_val></_></_>
        <_>
          <!-- tree 2 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  36 4 14 8 -1.</_>
                <_>
                  36 4 7 4 2.</_>
                <_>
                  43 8 7 4 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>1.2465449981391430e-002</threshold>
            <left_val>-8.4359270334243774e-001</left_val>
            <right_val>5.7046437263488770e-001</right_val></_></_>
        <_>
          <!-- tree 3 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  14 14 49 2 -1.</_>
                <_>
                  14 15 49 1 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>-2.3886829614639282e-002</threshold>
            <left_val>8.2656508684158325e-001</left_val>
            <right_val>-5.2783298492431641e-001</right_val></_></_></trees>
      <stage_threshold>-1.4523630142211914e+000</stage_threshold>
      <parent>3</parent>
      <next>-1</next></_>
    <_>
      <!-- stage 5 -->
      <trees>
        <_>
          <!-- tree 0 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  0 5 4 9 -1.</_>
                <_>
                  2 5 2 9 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>1.8821349367499352e-002</threshold>
            <left_val>-8.1122857332229614e-001</left_val>
            <right_val>6.9127470254898071e-001</right_val></_></_>
        <_>
          <!-- tree 1 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  21 1 38 4 -1.</_>
                <_>
                  21 3 38 2 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>6.1703320592641830e-002</threshold>
            <left_val>-7.6482647657394409e-001</left_val>
            <right_val>6.4212161302566528e-001</right_val></_></_>
        <_>
          <!-- tree 2 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  44 12 18 3 -1.</_>
                <_>
                  53 12 9 3 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>-1.6298670321702957e-002</threshold>
            <left_val>5.0207728147506714e-001</left_val>
            <right_val>-8.4020161628723145e-001</right_val></_></_>
        <_>
          <!-- tree 3 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  10 4 9 3 -1.</_>
                <_>
                  13 4 3 3 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>-4.9458951689302921e-003</threshold>
            <left_val>6.1991941928863525e-001</left_val>
            <right_val>-6.1633539199829102e-001</right_val></_></_>
        <_>
          <!-- tree 4 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  40 4 10 4 -1.</_>
                <_>
                  45 4 5 4 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>-5.1894597709178925e-003</threshold>
            <left_val>4.4975179433822632e-001</left_val>
            <right_val>-8.0651968717575073e-001</right_val></_></_>
        <_>
          <!-- tree 5 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  17 14 47 2 -1.</_>
                <_>
                  17 15 47 1 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>-1.8824130296707153e-002</threshold>
            <left_val>6.1992841958999634e-001</left_val>
            <right_val>-5.5643159151077271e-001</right_val></_></_>
        <_>
          <!-- tree 6 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  8 5 4 7 -1.</_>
                <_>
                  10 5 2 7 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>5.6571601890027523e-003</threshold>
            <left_val>-4.8346561193466187e-001</left_val>
            <right_val>6.8647360801696777e-001</right_val></_></_></trees>
      <stage_threshold>-2.2358059883117676e+000</stage_threshold>
      <parent>4</parent>
      <next>-1</next></_>
    <_>
      <!-- stage 6 -->
      <trees>
        <_>
          <!-- tree 0 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  56 0 6 6 -1.</_>
                <_>
                  56 0 3 3 2.</_>
                <_>
                  59 3 3 3 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>-9.1503243893384933e-003</threshold>
            <left_val>6.8174481391906738e-001</left_val>
            <right_val>-7.7866071462631226e-001</right_val></_></_>
        <_>
          <!-- tree 1 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  0 0 6 6 -1.</_>
                <_>
                  0 0 3 3 2.</_>
                <_>
                  3 3 3 3 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>7.4933180585503578e-003</threshold>
            <left_val>-6.8696027994155884e-001</left_val>
            <right_val>6.6913938522338867e-001</right_val></_></_>
        <_>
          <!-- tree 2 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  13 4 48 2 -1.</_>
                <_>
                  29 4 16 2 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>4.5296419411897659e-002</threshold>
            <left_val>-7.3576509952545166e-001</left_val>
            <right_val>5.9453499317169189e-001</right_val></_></_>
        <_>
          <!-- tree 3 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  42 1 6 15 -1.</_>
                <_>
                  42 6 6 5 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>1.1669679544866085e-002</threshold>
            <left_val>-8.4733831882476807e-001</left_val>
            <right_val>4.5461329817771912e-001</right_val></_></_>
        <_>
          <!-- tree 4 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  30 8 3 5 -1.</_>
                <_>
                  31 8 1 5 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>2.5769430212676525e-003</threshold>
            <left_val>-5.8270388841629028e-001</left_val>
            <right_val>7.7900522947311401e-001</right_val></_></_>
        <_>
          <!-- tree 5 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  55 10 8 6 -1.</_>
                <_>
                  55 13 8 3 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>-1.4139170525595546e-003</threshold>
            <left_val>4.5126929879188538e-001</left_val>
            <right_val>-9.0696328878402710e-001</right_val></_></_></trees>
      <stage_threshold>-1.8782069683074951e+000</stage_threshold>
      <parent>5</parent>
      <next>-1</next></_>
    <_>
      <!-- stage 7 -->
      <trees>
        <_>
          <!-- tree 0 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  4 6 4 7 -1.</_>
                <_>
                  6 6 2 7 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>-5.3149578161537647e-003</threshold>
            <left_val>6.5218788385391235e-001</left_val>
            <right_val>-7.9464268684387207e-001</right_val></_></_>
        <_>
          <!-- tree 1 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  56 3 6 8 -1.</_>
                <_>
                  59 3 3 8 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>-2.2906960919499397e-002</threshold>
            <left_val>6.6433382034301758e-001</left_val>
            <right_val>-7.3633247613906860e-001</right_val></_></_>
        <_>
          <!-- tree 2 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  37 2 4 6 -1.</_>
                <_>
                  37 4 4 2 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>9.4887977465987206e-003</threshold>
            <left_val>-8.2612031698226929e-001</left_val>
            <right_val>4.9333500862121582e-001</right_val></_></_>
        <_>
          <!-- tree 3 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  0 10 30 6 -1.</_>
                <_>
                  0 12 30 2 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>4.5138411223888397e-002</threshold>
            <left_val>-5.4704028367996216e-001</left_val>
            <right_val>7.6927912235260010e-001</right_val></_></_>
        <_>
          <!-- tree 4 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  0 4 21 12 -1.</_>
                <_>
                  7 4 7 12 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>2.5049019604921341e-002</threshold>
            <left_val>-8.6739641427993774e-001</left_val>
            <right_val>5.2807968854904175e-001</right_val></_></_></trees>
      <stage_threshold>-1.0597369670867920e+000</stage_threshold>
      <parent>6</parent>
      <next>-1</next></_>
    <_>
      <!-- stage 8 -->
      <trees>
        <_>
          <!-- tree 0 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  44 0 1 14 -1.</_>
                <_>
                  44 7 1 7 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>6.6414438188076019e-003</threshold>
            <left_val>-7.7290147542953491e-001</left_val>
            <right_val>6.9723731279373169e-001</right_val></_></_>
        <_>
          <!-- tree 1 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  54 3 4 3 -1.</_>
                <_>
                  56 3 2 3 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>2.4703629314899445e-003</threshold>
            <left_val>-7.4289917945861816e-001</left_val>
            <right_val>6.6825848817825317e-001</right_val></_></_>
        <_>
          <!-- tree 2 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  32 0 30 6 -1.</_>
                <_>
                  32 0 15 3 2.</_>
                <_>
                  47 3 15 3 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>-2.2910499945282936e-002</threshold>
            <left_val>4.3986389040946960e-001</left_val>
            <right_val>-9.0588808059692383e-001</right_val></_></_>
        <_>
          <!-- tree 3 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  0 8 9 7 -1.</_>
                <_>
                  3 8 3 7 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>3.4193221479654312e-002</threshold>
            <left_val>-6.9507479667663574e-001</left_val>
            <right_val>6.2501090764999390e-001</right_val></_></_>
        <_>
          <!-- tree 4 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  30 10 3 3 -1.</_>
                <_>
                  31 10 1 3 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>1.5060020377859473e-003</threshold>
            <left_val>-6.8670761585235596e-001</left_val>
            <right_val>8.2241541147232056e-001</right_val></_></_>
        <_>
          <!-- tree 5 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  21 3 24 4 -1.</_>
                <_>
                  29 3 8 4 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>1.9838380467263050e-005</threshold>
            <left_val>-9.2727631330490112e-001</left_val>
            <right_val>6.4723730087280273e-001</right_val></_></_>
        <_>
          <!-- tree 6 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  42 3 12 6 -1.</_>
                <_>
                  46 3 4 6 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>-2.2170299416757189e-005</threshold>
            <left_val>5.6555831432342529e-001</left_val>
            <right_val>-9.6788132190704346e-001</right_val></_></_></trees>
      <stage_threshold>-1.4993519783020020e+000</stage_threshold>
      <parent>7</parent>
      <next>-1</next></_>
    <_>
      <!-- stage 9 -->
      <trees>
        <_>
          <!-- tree 0 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  56 9 6 6 -1.</_>
                <_>
                  59 9 3 6 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>-1.1395259760320187e-002</threshold>
            <left_val>7.1383631229400635e-001</left_val>
            <right_val>-8.7429678440093994e-001</right_val></_></_>
        <_>
          <!-- tree 1 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  6 4 1 6 -1.</_>
                <_>
                  6 7 1 3 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>-2.1864590235054493e-003</threshold>
            <left_val>8.5311782360076904e-001</left_val>
            <right_val>-6.4777731895446777e-001</right_val></_></_>
        <_>
          <!-- tree 2 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  0 0 12 4 -1.</_>
                <_>
                  0 0 6 2 2.</_>
                <_>
                  6 2 6 2 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>2.3193720262497663e-003</threshold>
            <left_val>-7.6411879062652588e-001</left_val>
            <right_val>7.1867972612380981e-001</right_val></_></_>
        <_>
          <!-- tree 3 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  43 12 18 2 -1.</_>
                <_>
                  52 12 9 2 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>-7.9916073009371758e-003</threshold>
            <left_val>6.6442942619323730e-001</left_val>
            <right_val>-7.9540950059890747e-001</right_val></_></_>
        <_>
          <!-- tree 4 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  9 5 2 8 -1.</_>
                <_>
                  10 5 1 8 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>1.4212740352377295e-003</threshold>
            <left_val>-6.3904231786727905e-001</left_val>
            <right_val>7.5050598382949829e-001</right_val></_></_></trees>
      <stage_threshold>-8.4829801321029663e-001</stage_threshold>
      <parent>8</parent>
      <next>-1</next></_>
    <_>
      <!-- stage 10 -->
      <trees>
        <_>
          <!-- tree 0 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  1 9 6 3 -1.</_>
                <_>
                  3 9 2 3 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>6.4091659151017666e-003</threshold>
            <left_val>-8.8425230979919434e-001</left_val>
            <right_val>9.9953681230545044e-001</right_val></_></_>
        <_>
          <!-- tree 1 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  56 8 2 8 -1.</_>
                <_>
                  56 12 2 4 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>-6.3316390151157975e-004</threshold>
            <left_val>8.3822172880172729e-001</left_val>
            <right_val>-9.8322170972824097e-001</right_val></_></_>
        <_>
          <!-- tree 2 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  24 2 6 13 -1.</_>
                <_>
                  26 2 2 13 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>-6.4947169448714703e-005</threshold>
            <left_val>1.</left_val>
            <right_val>-9.1822808980941772e-001</right_val></_></_>
        <_>
          <!-- tree 3 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  33 7 24 4 -1.</_>
                <_>
                  41 7 8 4 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>5.3404141217470169e-003</threshold>
            <left_val>-9.4317251443862915e-001</left_val>
            <right_val>9.0425151586532593e-001</right_val></_></_></trees>
      <stage_threshold>-6.0007210820913315e-002</stage_threshold>
      <parent>9</parent>
      <next>-1</next></_>
    <_>
      <!-- stage 11 -->
      <trees>
        <_>
          <!-- tree 0 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  1 1 57 4 -1.</_>
                <_>
                  1 3 57 2 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>1.0755469650030136e-001</threshold>
            <left_val>-7.1647202968597412e-001</left_val>
            <right_val>8.7827038764953613e-001</right_val></_></_>
        <_>
          <!-- tree 1 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  0 2 6 14 -1.</_>
                <_>
                  3 2 3 14 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>3.1668949872255325e-002</threshold>
            <left_val>-8.7051069736480713e-001</left_val>
            <right_val>5.8807212114334106e-001</right_val></_></_>
        <_>
          <!-- tree 2 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  52 3 6 10 -1.</_>
                <_>
                  54 3 2 10 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>-1.0572380386292934e-002</threshold>
            <left_val>6.2438100576400757e-001</left_val>
            <right_val>-7.4027371406555176e-001</right_val></_></_>
        <_>
          <!-- tree 3 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  1 14 61 2 -1.</_>
                <_>
                  1 15 61 1 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>-2.7396259829401970e-002</threshold>
            <left_val>8.9776748418807983e-001</left_val>
            <right_val>-5.2986758947372437e-001</right_val></_></_>
        <_>
          <!-- tree 4 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  28 0 11 12 -1.</_>
                <_>
                  28 4 11 4 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>2.5918649509549141e-002</threshold>
            <left_val>-8.6482518911361694e-001</left_val>
            <right_val>5.3121817111968994e-001</right_val></_></_></trees>
      <stage_threshold>-9.6125108003616333e-001</stage_threshold>
      <parent>10</parent>
      <next>-1</next></_>
    <_>
      <!-- stage 12 -->
      <trees>
        <_>
          <!-- tree 0 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  22 1 41 4 -1.</_>
                <_>
                  22 3 41 2 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>7.1039132773876190e-002</threshold>
            <left_val>-7.5719678401947021e-001</left_val>
            <right_val>7.5645631551742554e-001</right_val></_></_>
        <_>
          <!-- tree 1 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  41 6 6 8 -1.</_>
                <_>
                  43 6 2 8 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>7.6241148635745049e-003</threshold>
            <left_val>-7.9783838987350464e-001</left_val>
            <right_val>7.1733069419860840e-001</right_val></_></_>
        <_>
          <!-- tree 2 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  50 9 14 5 -1.</_>
                <_>
                  57 9 7 5 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>-2.7092639356851578e-002</threshold>
            <left_val>6.0071170330047607e-001</left_val>
            <right_val>-8.4794402122497559e-001</right_val></_></_>
        <_>
          <!-- tree 3 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  4 1 12 5 -1.</_>
                <_>
                  10 1 6 5 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>-8.1267888890579343e-004</threshold>
            <left_val>5.9364068508148193e-001</left_val>
            <right_val>-8.9295238256454468e-001</right_val></_></_>
        <_>
          <!-- tree 4 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  37 9 3 3 -1.</_>
                <_>
                  38 9 1 3 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>8.3705072756856680e-004</threshold>
            <left_val>-6.4887362718582153e-001</left_val>
            <right_val>7.8537952899932861e-001</right_val></_></_></trees>
      <stage_threshold>-1.0618970394134521e+000</stage_threshold>
      <parent>11</parent>
      <next>-1</next></_>
    <_>
      <!-- stage 13 -->
      <trees>
        <_>
          <!-- tree 0 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  54 0 10 6 -1.</_>
                <_>
                  54 0 5 3 2.</_>
                <_>
                  59 3 5 3 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>-9.7556859254837036e-003</threshold>
            <left_val>7.6982218027114868e-001</left_val>
            <right_val>-8.5293501615524292e-001</right_val></_></_>
        <_>
          <!-- tree 1 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  47 0 6 11 -1.</_>
                <_>
                  49 0 2 11 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>-8.6617246270179749e-003</threshold>
            <left_val>8.4029090404510498e-001</left_val>
            <right_val>-7.1949690580368042e-001</right_val></_></_>
        <_>
          <!-- tree 2 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  19 2 20 2 -1.</_>
                <_>
                  19 3 20 1 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>1.6897840425372124e-002</threshold>
            <left_val>-5.3601992130279541e-001</left_val>
            <right_val>9.5484441518783569e-001</right_val></_></_>
        <_>
          <!-- tree 3 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  14 4 6 11 -1.</_>
                <_>
                  17 4 3 11 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>4.7526158596156165e-005</threshold>
            <left_val>-7.6412862539291382e-001</left_val>
            <right_val>7.5398761034011841e-001</right_val></_></_>
        <_>
          <!-- tree 4 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  31 9 33 2 -1.</_>
                <_>
                  42 9 11 2 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>6.5607670694589615e-003</threshold>
            <left_val>-9.9346441030502319e-001</left_val>
            <right_val>6.4864277839660645e-001</right_val></_></_></trees>
      <stage_threshold>-7.3307347297668457e-001</stage_threshold>
      <parent>12</parent>
      <next>-1</next></_>
    <_>
      <!-- stage 14 -->
      <trees>
        <_>
          <!-- tree 0 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  6 1 53 6 -1.</_>
                <_>
                  6 3 53 2 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>1.0103269666433334e-001</threshold>
            <left_val>-7.3275578022003174e-001</left_val>
            <right_val>8.4619927406311035e-001</right_val></_></_>
        <_>
          <!-- tree 1 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  49 9 4 6 -1.</_>
                <_>
                  49 9 2 3 2.</_>
                <_>
                  51 12 2 3 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>-2.8920811018906534e-004</threshold>
            <left_val>7.1564781665802002e-001</left_val>
            <right_val>-8.8221758604049683e-001</right_val></_></_>
        <_>
          <!-- tree 2 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  0 9 30 7 -1.</_>
                <_>
                  10 9 10 7 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>1.0838840156793594e-002</threshold>
            <left_val>-8.7420248985290527e-001</left_val>
            <right_val>6.0648679733276367e-001</right_val></_></_>
        <_>
          <!-- tree 3 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  40 4 6 2 -1.</_>
                <_>
                  42 4 2 2 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>5.0803890917450190e-004</threshold>
            <left_val>-9.0554022789001465e-001</left_val>
            <right_val>6.4213967323303223e-001</right_val></_></_>
        <_>
          <!-- tree 4 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  1 9 6 1 -1.</_>
                <_>
                  3 9 2 1 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>2.3357039317488670e-003</threshold>
            <left_val>-9.2574918270111084e-001</left_val>
            <right_val>8.6384928226470947e-001</right_val></_></_>
        <_>
          <!-- tree 5 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  47 3 4 10 -1.</_>
                <_>
                  47 8 4 5 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>8.0239427916239947e-005</threshold>
            <left_val>-9.9618428945541382e-001</left_val>
            <right_val>9.5355111360549927e-001</right_val></_></_>
        <_>
          <!-- tree 6 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  31 5 30 11 -1.</_>
                <_>
                  41 5 10 11 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>3.2030208967626095e-003</threshold>
            <left_val>-1.</left_val>
            <right_val>1.0001050233840942e+000</right_val></_></_>
        <_>
          <!-- tree 7 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  0 0 2 1 -1.</_>
                <_>
                  1 0 1 1 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>0.</threshold>
            <left_val>0.</left_val>
            <right_val>-1.</right_val></_></_>
        <_>
          <!-- tree 8 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  21 3 42 5 -1.</_>
                <_>
                  35 3 14 5 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>2.6143440045416355e-003</threshold>
            <left_val>-1.</left_val>
            <right_val>1.0002139806747437e+000</right_val></_></_>
        <_>
          <!-- tree 9 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  0 0 2 1 -1.</_>
                <_>
                  1 0 1 1 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>0.</threshold>
            <left_val>0.</left_val>
            <right_val>-1.</right_val></_></_>
        <_>
          <!-- tree 10 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  8 5 30 9 -1.</_>
                <_>
                  8 8 30 3 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>-7.0475979009643197e-004</threshold>
            <left_val>1.</left_val>
            <right_val>-9.9976968765258789e-001</right_val></_></_>
        <_>
          <!-- tree 11 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  3 12 33 3 -1.</_>
                <_>
                  14 12 11 3 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>2.1271279547363520e-003</threshold>
            <left_val>-9.9694627523422241e-001</left_val>
            <right_val>1.0002720355987549e+000</right_val></_></_>
        <_>
          <!-- tree 12 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  0 0 3 2 -1.</_>
                <_>
                  1 0 1 2 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>-2.4224430671893060e-004</threshold>
            <left_val>1.</left_val>
            <right_val>-1.</right_val></_></_>
        <_>
          <!-- tree 13 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  46 4 3 8 -1.</_>
                <_>
                  47 4 1 8 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>7.4700301047414541e-004</threshold>
            <left_val>-9.9108231067657471e-001</left_val>
            <right_val>9.9941182136535645e-001</right_val></_></_></trees>
      <stage_threshold>-1.0991690158843994e+000</stage_threshold>
      <parent>13</parent>
      <next>-1</next></_>
    <_>
      <!-- stage 15 -->
      <trees>
        <_>
          <!-- tree 0 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  1 2 6 5 -1.</_>
                <_>
                  3 2 2 5 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>1.7227890202775598e-003</threshold>
            <left_val>-9.3608891963958740e-001</left_val>
            <right_val>8.7251222133636475e-001</right_val></_></_>
        <_>
          <!-- tree 1 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  0 3 18 5 -1.</_>
                <_>
                  6 3 6 5 3.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>2.7599320746958256e-003</threshold>
            <left_val>-9.9757021665573120e-001</left_val>
            <right_val>1.0000289678573608e+000</right_val></_></_>
        <_>
          <!-- tree 2 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  3 1 6 14 -1.</_>
                <_>
                  6 1 3 14 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>-8.9444358309265226e-005</threshold>
            <left_val>1.</left_val>
            <right_val>-9.9264812469482422e-001</right_val></_></_>
        <_>
          <!-- tree 3 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  3 6 2 10 -1.</_>
                <_>
                  3 11 2 5 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>-2.7962020249105990e-004</threshold>
            <left_val>8.2833290100097656e-001</left_val>
            <right_val>-9.8444151878356934e-001</right_val></_></_>
        <_>
          <!-- tree 4 -->
          <_>
            <!-- root node -->
            <feature>
              <rects>
                <_>
                  42 0 4 6 -1.</_>
                <_>
                  42 0 2 3 2.</_>
                <_>
                  44 3 2 3 2.</_></rects>
              <tilted>0</tilted></feature>
            <threshold>-2.7560539820115082e-005</threshold>
            <left_val>1.</left_val>
            <right_val>-9.9543339014053345e-001</right_val></_></_></trees>
      <stage_threshold>-9.1314977407455444e-001</stage_threshold>
      <parent>14</parent>
      <next>-1</next></_></stages></haarcascade_pltzzz64x16_16STG>
</opencv_storage>
