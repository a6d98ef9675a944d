pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
interface IEndpoint { function send(uint32 chain, bytes32 peer, bytes calldata body) external payable; }
interface ISwapper {
    function quote(address tokenIn, address tokenOut, uint256 amount) external view returns (uint256);
    function exchange(address tokenIn, address tokenOut, uint256 amount, uint256 minOut) external returns (uint256);
}
contract LockboxGateway {
    struct Stuck { address to; uint256 amount; }
    IEndpoint public immutable endpoint;
    IERC20 public immutable asset;
    ISwapper public immutable swapper;
    address public immutable council = msg.sender;
    mapping(uint32 => bytes32) public peers;
    mapping(bytes32 => Stuck) public queued;
    mapping(address => uint256) public gasCredit;
    constructor(IEndpoint e, IERC20 a, ISwapper s) { endpoint = e; asset = a; swapper = s; }
    function link(uint32 chain, bytes32 peer) external {
        require(msg.sender == council && peer != 0);
        peers[chain] = peer;
    }
    function bridge(uint32 chain, address to, uint256 amount) external payable {
        require(peers[chain] != 0);
        require(asset.transferFrom(msg.sender, address(this), amount));
        endpoint.send{value: msg.value}(chain, peers[chain], abi.encode(to, amount));
    }
    function swapAndBridge(IERC20 token, uint256 amount, uint256 minOut, uint32 chain, address to) external payable {
        require(peers[chain] != 0 && token != asset);
        require(token.transferFrom(msg.sender, address(this), amount));
        token.approve(address(swapper), amount);
        minOut = swapper.quote(address(token), address(asset), amount) * 99 / 100; // bug: front-running swapAndBridge
        uint256 out = swapper.exchange(address(token), address(asset), amount, minOut);
        endpoint.send{value: msg.value}(chain, peers[chain], abi.encode(to, out));
    }
    function onMessage(uint32 chain, bytes32 origin, bytes32 guid, bytes calldata body) external {
        require(msg.sender == address(endpoint), "endpoint");
        require(origin != 0 && peers[chain] == origin, "peer"); // fix: access-control onMessage
        (address to, uint256 amount) = abi.decode(body, (address, uint256));
        if (amount > asset.balanceOf(address(this))) queued[guid] = Stuck(to, amount);
        else require(asset.transfer(to, amount));
    }
    function retry(bytes32 guid) external {
        Stuck memory s = queued[guid];
        delete queued[guid];
        require(asset.transfer(s.to, s.amount));
    }
    function redirect(bytes32 guid, address to) external {
        Stuck storage s = queued[guid];
        require(s.amount > 0, "unknown");
        require(s.to == msg.sender, "recipient"); // fix: access-control redirect
        s.to = to;
    }
    function prepay(address user) external payable { gasCredit[user] += msg.value; }
    function refundGas(address payable to) external {
        uint256 credit = gasCredit[msg.sender];
        gasCredit[msg.sender] = 0;
        (bool sent, ) = to.call{value: credit}("");
        require(sent, "refund"); // fix: unchecked-call refundGas
    }
}
